#include "NameDialog.h"

#include "Labels.h"
#include "Layouts.h"
#include "Views.h"
#include "base/Tr.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStringListModel>
#include <QTimer>
#include <QTreeView>

namespace tenure::ui {

void NameDialog::ask(QWidget *parent, const Question &question, const std::function<void(const QString &)> &then)
{
    auto *dialog = new NameDialog(parent, question);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, [dialog, then] { then(dialog->name()); });
    dialog->open();
}

NameDialog::NameDialog(QWidget *parent, const Question &question)
    : QDialog(parent), m_name(new QLineEdit(question.initial))
{
    setWindowTitle(question.title);
    m_name->setAccessibleName(question.caption);
    m_name->setPlaceholderText(question.placeholder);
    Label *verdict = noteLabel();
    verdict->setMinimumHeight(4 * gap());
    verdict->setAlignment(Qt::AlignTop);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *add = buttons->addButton(question.verb.isEmpty() ? Tr::tr("Add to Draft") : question.verb,
                                          QDialogButtonBox::AcceptRole);

    const LayoutItem middle = question.choices.isEmpty() ? LayoutItem(Stretch()) : Grow{listOf(question.choices)};
    setLayout(column(
        {row({new Label(question.caption), Grow{m_name}}), middle, verdict, noteLabel(question.note), buttons}, 2));
    // Only now, since a button that is in no dialog yet leaves Enter to Cancel.
    add->setDefault(true);
    resize(64 * gap(), (question.choices.isEmpty() ? 20 : 52) * gap());
    m_name->setFocus();
    m_name->selectAll();
    // Showing a dialog selects the text, and the first key would replace the prefix.
    if (question.isPrefix)
        QTimer::singleShot(0, m_name, [this] { m_name->deselect(); });

    const auto check = [this, question, verdict, add] {
        const Result<QString> remark = question.check(name());
        const bool isUntouched = name() == question.initial || name().isEmpty();
        const bool isOnTheWay = !question.choices.filter(name()).isEmpty() && !question.choices.contains(name());
        verdict->setTone(remark ? Tone::Neutral : Tone::Bad);
        verdict->setText(remark ? *remark : (isUntouched || isOnTheWay ? QString() : remark.error().text()));
        add->setEnabled(remark && !name().isEmpty());
    };
    check();
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QWidget *NameDialog::listOf(const QStringList &choices)
{
    auto *matches = new QSortFilterProxyModel(this);
    matches->setSourceModel(new QStringListModel(choices, this));
    auto *list = new QTreeView;
    styleList(list, Tr::tr("Choices"));
    list->setFrameShape(QFrame::StyledPanel);
    list->setHeaderHidden(true);
    list->setModel(matches);
    connect(m_name, &QLineEdit::textEdited, matches, [this, list, matches] {
        list->selectionModel()->clear();
        matches->setFilterFixedString(name());
    });
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &chosen) {
        if (!chosen.isEmpty())
            m_name->setText(chosen.first().topLeft().data().toString());
    });
    QAction *down = m_name->QWidget::addAction(Tr::tr("Choose from the List"), Qt::Key_Down, list, [list, matches] {
        list->setFocus();
        list->setCurrentIndex(matches->index(0, 0));
    });
    down->setShortcutContext(Qt::WidgetShortcut);
    return list;
}

QString NameDialog::name() const
{
    return m_name->text().trimmed();
}

} // namespace tenure::ui
