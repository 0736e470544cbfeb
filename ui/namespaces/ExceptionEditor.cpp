#include "ExceptionEditor.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QStringListModel>

namespace tenure::ui {
namespace {

using ExceptionKind = hnc::Exception::Kind;

/// Completes the last name of a list.
class ListCompleter : public QCompleter
{
    Q_OBJECT

public:
    ListCompleter(QAbstractItemModel *names, QLineEdit *field) : QCompleter(names, field), m_field(field)
    {
        setFilterMode(Qt::MatchContains);
        field->setCompleter(this);
    }

    QStringList splitPath(const QString &path) const override { return {path.section(u',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex &index) const override
    {
        const QString before = m_field->text().section(u',', 0, -2);
        return (before.isEmpty() ? before : before + ", ") + index.data().toString();
    }

private:
    QLineEdit *m_field;
};

QStringList namesTyped(const QString &text)
{
    static const QRegularExpression separators(R"([\s,]+)");
    return text.split(separators, Qt::SkipEmptyParts);
}

} // namespace

ExceptionEditor::ExceptionEditor(site::Draft &draft, const NamespaceView &view)
    : m_draft(draft), m_view(view), m_form(new QFormLayout), m_kind(new QComboBox), m_only(new QLineEdit),
      m_except(new QLineEdit), m_selector(new QLineEdit), m_descendants(new QStringListModel(this)),
      m_outcome(noteLabel())
{
    // In the order of Exception::Kind.
    m_kind->addItems({Tr::tr("Everywhere"), Tr::tr("Nowhere"), Tr::tr("To chosen subtrees"), Tr::tr("By selector")});
    m_kind->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_only->setPlaceholderText(Tr::tr("One namespace; empty for all"));
    m_except->setPlaceholderText(Tr::tr("Namespaces, with commas between"));
    m_selector->setPlaceholderText(hnc::depthLabel("tenants") + "=1");
    new ListCompleter(m_descendants, m_only);
    new ListCompleter(m_descendants, m_except);
    const auto addField = [this](const QString &name, QWidget *field) {
        field->setAccessibleName(name);
        m_form->addRow(name, field);
    };
    addField(Tr::tr("Propagate"), m_kind);
    addField(Tr::tr("Only to"), m_only);
    addField(Tr::tr("Not to"), m_except);
    addField(Tr::tr("Selector"), m_selector);
    setLayout(column({separator(), column({m_form, m_outcome}, 2)}, 0, 0));

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ExceptionEditor::write);
    for (QLineEdit *field : {m_only, m_except, m_selector})
        connect(field, &QLineEdit::textChanged, this, &ExceptionEditor::write);
}

void ExceptionEditor::display(const Target &target)
{
    const QJsonValue value = m_draft.value(target);
    const bool isAnother = assignIfDifferent(m_target, target);
    setVisible(value.isObject());
    if (isAnother) {
        QStringList below = m_view.state.forest.subtree(target.name);
        below.removeOne(target.name);
        below.sort();
        m_descendants->setStringList(below);
    }
    if (isAnother || hnc::Exception(value) != m_shown)
        fill(hnc::Exception(value));
    showOutcome();
}

void ExceptionEditor::fill(const hnc::Exception &exception)
{
    m_shown = exception;
    m_fault.clear();
    QStringList only;
    QStringList except;
    for (QString name : namesTyped(exception.kind() == ExceptionKind::Subtrees ? exception.text() : QString()))
        (name.startsWith(u'!') ? except : only).append(name.remove(u'!'));
    const std::array blockers{QSignalBlocker(m_kind), QSignalBlocker(m_only), QSignalBlocker(m_except),
                              QSignalBlocker(m_selector)};
    m_kind->setCurrentIndex(int(exception.kind()));
    m_only->setText(only.join(", "));
    m_except->setText(except.join(", "));
    m_selector->setText(exception.kind() == ExceptionKind::Labels ? exception.text() : QString());
}

Result<hnc::Exception> ExceptionEditor::typed() const
{
    const auto kind = ExceptionKind(m_kind->currentIndex());
    QString text = m_selector->text().trimmed();
    if (kind == ExceptionKind::Subtrees) {
        QStringList entries = namesTyped(m_only->text());
        for (const QString &name : namesTyped(m_except->text()))
            entries.append(u'!' + name);
        // A name that is there already may be that of a namespace yet to come.
        const QStringList standing = namesTyped(hnc::Exception(m_draft.snapshot().currentValue(m_target)).text());
        for (const QString &entry : without(entries, toSet(standing))) {
            const QString name = entry.startsWith(u'!') ? entry.sliced(1) : entry;
            if (!m_view.state.forest.lineage(name).mid(1).contains(m_target.name))
                return Error(Error::Kind::Invalid,
                             Tr::tr("There is no namespace %1 below %2.").arg(name, m_target.name));
        }
        text = entries.join(", ");
    }
    if (text.isEmpty() && kind == ExceptionKind::Subtrees)
        return Error(Error::Kind::Invalid, Tr::tr("Name a subtree to copy to, or those to leave out."));
    if (text.isEmpty() && kind == ExceptionKind::Labels)
        return Error(Error::Kind::Invalid, Tr::tr("Type a selector for the labels of the namespaces to copy to."));
    const hnc::Exception exception = hnc::Exception::of(kind, text);
    if (const Status valid = exception.check(); !valid)
        return valid.error();
    return exception;
}

void ExceptionEditor::write()
{
    const Result<hnc::Exception> exception = typed();
    m_fault = exception ? QString() : exception.error().text();
    if (exception) {
        m_shown = *exception;
        m_draft.set(m_target, exception->value());
    }
    showOutcome();
}

void ExceptionEditor::showOutcome()
{
    const auto kind = ExceptionKind(m_kind->currentIndex());
    m_form->setRowVisible(m_only, kind == ExceptionKind::Subtrees);
    m_form->setRowVisible(m_except, kind == ExceptionKind::Subtrees);
    m_form->setRowVisible(m_selector, kind == ExceptionKind::Labels);

    const QString type = hnc::typeOf(m_target);
    const QString key = hnc::objectKeyOf(m_target);
    const int receivers = int(m_view.copies[key].size());
    QString text = m_view.state.propagation.sources[type]->value(key).whyBarred();
    if (!m_fault.isEmpty())
        text = m_fault;
    else if (m_view.state.value(hnc::typeTarget(type)) != hnc::mode::propagate)
        text = Tr::tr("HNC does not propagate %1 now. This choice holds once it does.").arg(type);
    else if (text.isEmpty() && m_view.focus == m_target)
        text = receivers == 0 ? Tr::tr("No namespace gets a copy.")
                              : Tr::tr("A copy goes to the %n namespace(s) lit in the tree.", nullptr, receivers);
    m_outcome->setTone(m_fault.isEmpty() ? Tone::Neutral : Tone::Bad);
    m_outcome->setText(text);
}

} // namespace tenure::ui

#include "ExceptionEditor.moc"
