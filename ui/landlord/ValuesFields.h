#pragma once

#include "ValuesFile.h"

class QCheckBox;
class QComboBox;
class QLayout;
class QLineEdit;
class QWidget;

namespace tenure::ui {

/// Makes controls that show and edit the value at a path of the file, and keeps them current.
class ValuesFields
{
public:
    /// How a line of text stands for a value.
    enum class Format {
        Optional, ///< Empty text removes the key.
        Required,
        Integer,
        Words,  ///< A list, with commas between its items.
        Labels, ///< A mapping, as in "a=b, c=d".
    };
    /// The controls of one list item, given its path and its number from 1.
    using MakeRow = std::function<QLayout *(const YamlPath &item, int number)>;
    struct List {
        YamlPath path;
        QString addCaption;
        QString addName;    ///< For a screen reader, where the caption alone would be ambiguous.
        QString removeName; ///< With %1 for the item's number.
        QJsonValue newItem;
        MakeRow makeRow;
    };

    explicit ValuesFields(ValuesFile &file) : m_file(file) {}

    ValuesFile &file() const { return m_file; }
    void refresh();
    /// Calls `update` at each refresh, for as long as the widget lives.
    void follow(QWidget *widget, const std::function<void()> &update);

    QLineEdit *text(const QString &name, const YamlPath &path, const QString &placeholder,
                    Format format = Format::Optional);
    QCheckBox *flag(const QString &name, const QString &caption, const YamlPath &path);
    /// The first word stands for a missing value, and is not written, if `firstIsDefault`. `obsolete` names the
    /// key beside it that a word leaves without meaning, if any.
    QComboBox *choice(const QString &name, const YamlPath &path, const QStringList &words, bool firstIsDefault,
                      const std::function<QString(const QString &word)> &obsolete);
    /// The object name of its button for adding is the text of the list's path.
    QWidget *list(const List &list);

private:
    QLayout *listRow(const List &list, int index);

    ValuesFile &m_file;
    QList<std::pair<QPointer<QWidget>, std::function<void()>>> m_updates;
};

/// A heading with its content beside it.
QLayout *valuesSection(const QString &title, QLayout *body);
/// A caption of one width before a control.
QLayout *captioned(const QString &caption, QWidget *field);

} // namespace tenure::ui
