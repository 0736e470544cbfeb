#include "ValuesFields.h"

#include "ui/widgets/Forms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace tenure::ui {
namespace {

using Format = ValuesFields::Format;

QString textOfValue(const QJsonValue &value)
{
    QStringList words;
    const QJsonArray items = value.toArray();
    for (const auto &item : items)
        words.append(landlord::scalarText(item));
    for (const QString &key : value.toObject().keys())
        words.append(key + u'=' + landlord::scalarText(value[key]));
    return words.isEmpty() ? landlord::scalarText(value) : words.join(", ");
}

QJsonValue valueOfText(const QString &text, Format format)
{
    if (text.isEmpty())
        return format == Format::Required ? QJsonValue(text) : QJsonValue::Undefined;
    static const QRegularExpression gaps(R"([,\s]+)");
    const QStringList words = text.split(gaps, Qt::SkipEmptyParts);
    if (format == Format::Words)
        return QJsonArray::fromStringList(words);
    if (format == Format::Labels) {
        QJsonObject labels;
        for (const QString &word : words)
            labels.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
        return labels;
    }
    bool isInteger = false;
    const qint64 integer = text.toLongLong(&isInteger);
    return format == Format::Integer && isInteger ? QJsonValue(integer) : QJsonValue(text);
}

Status setOrRemove(yamledit::Document &document, const YamlPath &path, const QJsonValue &value)
{
    return value.isUndefined() ? landlord::removeAndPrune(document, path) : document.set(path, value);
}

} // namespace

void ValuesFields::refresh()
{
    m_updates.removeIf([](const auto &entry) { return entry.first.isNull(); });
    // A list that grows adds to these.
    qsizetype next = 0;
    while (next < m_updates.size()) {
        const auto update = m_updates.at(next++).second;
        update();
    }
}

void ValuesFields::follow(QWidget *widget, const std::function<void()> &update)
{
    m_updates.append({widget, update});
}

QLineEdit *ValuesFields::text(const QString &name, const YamlPath &path, const QString &placeholder, Format format)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    QObject::connect(field, &QLineEdit::textEdited, field, [this, field, path, format](const QString &typed) {
        const auto change = [&](yamledit::Document &document) {
            const bool isSame = textOfValue(document.value(path)) == typed.trimmed();
            return isSame ? Ok() : setOrRemove(document, path, valueOfText(typed.trimmed(), format));
        };
        m_file.edit(change, field);
    });
    follow(field, [this, field, path, format] {
        const QString shown = textOfValue(m_file.value(path));
        if (shown != textOfValue(valueOfText(field->text().trimmed(), format))) {
            field->setText(shown);
            field->setCursorPosition(0);
        }
    });
    return field;
}

QCheckBox *ValuesFields::flag(const QString &name, const QString &caption, const YamlPath &path)
{
    auto *field = new QCheckBox(caption);
    field->setAccessibleName(name);
    QObject::connect(field, &QCheckBox::clicked, field, [this, field, path](bool on) {
        const auto change = [&](yamledit::Document &document) {
            return !on && document.value(path).isUndefined() ? Ok() : document.set(path, on);
        };
        m_file.edit(change, field);
    });
    // To the chart, any text is true.
    follow(field, [this, field, path] {
        const QJsonValue value = m_file.value(path);
        field->setChecked(value.toBool() || value.toDouble() != 0 || !value.toString().isEmpty());
    });
    return field;
}

QComboBox *ValuesFields::choice(const QString &name, const YamlPath &path, const QStringList &words,
                                bool firstIsDefault, const std::function<QString(const QString &)> &obsolete)
{
    auto *field = new SteadyComboBox;
    field->setAccessibleName(name);

    field->addItems(words);
    QObject::connect(field, &QComboBox::activated, field, [=, this](int index) {
        const auto change = [=, word = words.at(index)](yamledit::Document &document) {
            const Status set =
                setOrRemove(document, path, firstIsDefault && index == 0 ? QJsonValue::Undefined : QJsonValue(word));
            const QString key = obsolete(word);
            return set && !key.isEmpty() ? landlord::removeAndPrune(document, path.first(path.size() - 1) << key) : set;
        };
        m_file.edit(change, field);
    });
    follow(field, [=, this] {
        const QString word = textOfValue(m_file.value(path));
        field->setPlaceholderText(word);
        field->setCurrentIndex(word.isEmpty() && firstIsDefault ? 0 : int(words.indexOf(word)));
    });
    return field;
}

QLayout *ValuesFields::listRow(const List &list, int index)
{
    const YamlPath item = list.path + YamlPath{index};
    QToolButton *remove = iconButton("remove", list.removeName.arg(index + 1));
    QObject::connect(remove, &QToolButton::clicked, remove, [this, item] {
        m_file.edit([item](yamledit::Document &document) { return landlord::removeAndPrune(document, item); });
    });
    QHBoxLayout *line = row({Grow{list.makeRow(item, index + 1)}, remove}, 0, 0.5);
    line->setAlignment(remove, Qt::AlignTop);
    return line;
}

QWidget *ValuesFields::list(const List &list)
{
    QVBoxLayout *rows = column({}, 0, 0.5);
    auto *add = new QPushButton(list.addCaption);
    add->setAccessibleName(list.addName);
    add->setObjectName(pathText(list.path));
    QWidget *whole = widgetWith(column({rows, row({add, Stretch()})}, 0, 0.5));
    QObject::connect(add, &QPushButton::clicked, whole, [this, list, rows] {
        const YamlPath end = list.path + YamlPath{m_file.value(list.path).toArray().size()};
        const auto change = [end, list](yamledit::Document &document) { return document.insert(end, list.newItem); };
        if (m_file.edit(change) && !rows->isEmpty()) {
            if (auto *first = rows->itemAt(rows->count() - 1)->widget()->findChild<QLineEdit *>())
                focusAndScrollTo(first);
        }
    });
    follow(whole, [this, list, rows] {
        keepCount(rows, m_file.value(list.path).toArray().size(),
                  [&](int index) { return widgetWith(listRow(list, index)); });
    });
    return whole;
}

QLayout *valuesSection(const QString &title, QLayout *body)
{
    Label *heading = headingLabel(title);
    heading->setFixedWidth(15 * gap());
    heading->setMinimumHeight(3 * gap());
    QLayout *section = row({column({heading, Stretch()}), Grow{body}});
    section->setContentsMargins(0, gap(), 0, gap());
    return section;
}

QLayout *captioned(const QString &caption, QWidget *field)
{
    auto *label = new Label(caption);
    label->setMinimumWidth(11 * gap());
    label->setBuddy(field);
    return row({label, Grow{field}}, 0, 0.5);
}

} // namespace tenure::ui
