#pragma once

#include "PairsEdit.h"
#include "QueueDocument.h"
#include "ui/widgets/Forms.h"

namespace tenure::ui {

/// Rows that each show and edit one value of queues.yaml, by a path below that of the form.
class YamlForm : public QWidget
{
    Q_OBJECT

public:
    /// `owner` begins the accessible names, as in "Limit 1 Users". It may be empty.
    YamlForm(QueueDocument &document, QString owner);

    LiveField *addText(const QString &label, const YamlPath &path, const QString &placeholder = {},
                       LiveField::Commit commit = LiveField::Commit::AfterPause);
    void addCount(const QString &label, const YamlPath &path);
    LiveField *addNames(const QString &label, const YamlPath &path, const QString &placeholder);
    void addFlag(const QString &caption, const YamlPath &path);
    /// The first choice stands for no value if `isOptional`.
    void addChoice(const QString &label, const YamlPath &path, const QStringList &choices, bool isOptional);
    void addResources(const QString &label, const YamlPath &path, const QString &placeholder);
    void addProperties(const QString &label, const YamlPath &path);
    void addNote(QWidget *note) { addFormRow(m_rows, {}, note); }

    /// Shows the values below `base`, where edits go from now on.
    void display(const YamlPath &base);

private:
    QString nameOf(const QString &label) const { return (m_owner + u' ' + label).trimmed(); }
    QString textAt(const YamlPath &path) const;
    LiveField *addField(const QString &label, const YamlPath &path, LiveField *field,
                        const std::function<QJsonValue(const QString &)> &valueOf);
    void addPairs(const QString &label, const YamlPath &path, const PairsEdit::Look &look);

    QueueDocument &m_document;
    QString m_owner;
    QFormLayout *m_rows;
    YamlPath m_base;
    QList<std::function<void()>> m_refreshers;
};

} // namespace tenure::ui
