#include "YamlForm.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "yunikorn/Decoder.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QJsonArray>

namespace tenure::ui {

namespace {

QJsonValue unlessEmpty(const QString &text)
{
    return text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text;
}

/// A whole number is written without quotes.
QJsonValue numberOrText(const QString &typed)
{
    const QString text = typed.trimmed();
    const qint64 number = text.toLongLong();
    return QString::number(number) == text ? QJsonValue(number) : unlessEmpty(text);
}

} // namespace

YamlForm::YamlForm(QueueDocument &document, QString owner)
    : m_document(document), m_owner(std::move(owner)), m_rows(alignedForm())
{
    setLayout(m_rows);
}

QString YamlForm::textAt(const YamlPath &path) const
{
    const YamlNode *node = m_document.nodeAt(m_base + path);
    if (!node || !node->isList())
        return node ? node->text : QString();
    QStringList items;
    for (const YamlNode *item : node->children)
        items.append(item->resolved().text);
    return items.join(", ");
}

LiveField *YamlForm::addField(const QString &label, const YamlPath &path, LiveField *field,
                              const std::function<QJsonValue(const QString &)> &valueOf)
{
    connect(field, &LiveField::committed, this,
            [this, path, valueOf](const QString &text) { m_document.setValue(m_base + path, valueOf(text)); });
    m_refreshers.append([this, field, path] { field->showValue(textAt(path)); });
    addFormRow(m_rows, label, field);
    return field;
}

LiveField *YamlForm::addText(const QString &label, const YamlPath &path, const QString &placeholder,
                             LiveField::Commit commit)
{
    return addField(label, path, new LiveField(nameOf(label), placeholder, commit), unlessEmpty);
}

void YamlForm::addCount(const QString &label, const YamlPath &path)
{
    addField(label, path, new LiveField(nameOf(label), Tr::tr("no limit")), numberOrText)->setFixedWidth(9 * gap());
}

LiveField *YamlForm::addNames(const QString &label, const YamlPath &path, const QString &placeholder)
{
    return addField(label, path, new LiveField(nameOf(label), placeholder), [](const QString &text) {
        const QStringList names = splitNames(text);
        return names.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(names);
    });
}

void YamlForm::addFlag(const QString &caption, const YamlPath &path)
{
    auto *box = new QCheckBox(caption);
    box->setAccessibleName(nameOf(caption));
    connect(box, &QCheckBox::clicked, this, [this, path](bool isOn) { m_document.setValue(m_base + path, isOn); });
    m_refreshers.append([this, box, path] {
        const YamlNode *node = m_document.nodeAt(m_base + path);
        box->setChecked(node && yunikorn::truthOf(*node).value_or(false));
    });
    addFormRow(m_rows, {}, box);
}

void YamlForm::addChoice(const QString &label, const YamlPath &path, const QStringList &choices, bool isOptional)
{
    auto *box = new SteadyComboBox;
    box->setAccessibleName(nameOf(label));
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setMinimumWidth(12 * gap());
    box->addItems(choices);
    connect(box, &QComboBox::textActivated, this,
            [this, path](const QString &choice) { m_document.setValue(m_base + path, choice); });
    m_refreshers.append([this, box, path, isOptional] {
        // Any other spelling is shown as it is written.
        const QString value = textAt(path);
        box->setPlaceholderText(value);
        box->setCurrentIndex(value.isEmpty() && isOptional ? 0 : box->findText(value));
    });
    addFormRow(m_rows, label, box);
}

void YamlForm::addPairs(const QString &label, const YamlPath &path, const PairsEdit::Look &look)
{
    auto *edit = new PairsEdit(nameOf(label), look);
    connect(edit, &PairsEdit::committed, this, [this, path](const QString &key, const QString &value) {
        m_document.setValue(m_base + path + YamlPath{key}, numberOrText(value));
    });
    m_refreshers.append([this, edit, path] {
        QMap<QString, QString> pairs;
        if (const YamlNode *node = m_document.nodeAt(m_base + path)) {
            for (const YamlEntry &entry : m_document.config().yaml.entries(*node))
                pairs.insert(entry.key->resolved().text, entry.value->resolved().text);
        }
        edit->showPairs(pairs);
    });
    addFormRow(m_rows, label, edit);
}

void YamlForm::addResources(const QString &label, const YamlPath &path, const QString &placeholder)
{
    addPairs(label, path,
             {{"vcore", "memory"}, {"nvidia.com/gpu", "amd.com/gpu", "pods", "ephemeral-storage"}, placeholder, 2});
}

void YamlForm::addProperties(const QString &label, const YamlPath &path)
{
    addPairs(
        label, path,
        {{"application.sort.policy"},
         {"priority.offset", "priority.policy", "application.sort.priority", "preemption.policy", "preemption.delay"},
         Tr::tr("inherited")});
}

void YamlForm::display(const YamlPath &base)
{
    if (assignIfDifferent(m_base, base)) {
        for (PairsEdit *edit : findChildren<PairsEdit *>())
            edit->forgetAdded();
    }
    for (const auto &refresh : std::as_const(m_refreshers))
        refresh();
}

} // namespace tenure::ui
