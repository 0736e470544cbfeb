#pragma once

#include "MeterDelegate.h"
#include "QueueDocument.h"

#include <QTreeWidget>

namespace tenure::ui {

/// The queues with their guarantees, maxima and current use, including those that rules have created.
class QueueTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit QueueTree(const QueueDocument &document);

    /// Changes only the rows that differ.
    void refresh();
    bool has(const QString &path) const { return m_items.contains(path); }
    QString currentPath() const;
    /// Selects the queue, or the nearest one above it.
    void select(QString path);
    /// Leaves the queues whose path has this text, and those above them.
    void filter(const QString &text);

private:
    QTreeWidgetItem *place(const QString &path, QTreeWidgetItem *parent, int position);
    void sync(const yunikorn::Queue &queue, QTreeWidgetItem *parent, int position);
    void fill(QTreeWidgetItem *item, const yunikorn::QueueUse &use);
    QMap<QString, yunikorn::QueueUse> liveUse() const;
    bool applyFilter(QTreeWidgetItem *item);

    const QueueDocument &m_document;
    QHash<QString, QTreeWidgetItem *> m_items;
    QHash<const QTreeWidgetItem *, yunikorn::QueueUse> m_filled; ///< What each row shows.
    QSet<QString> m_seen;
    QList<std::pair<QTreeWidgetItem *, int>> m_positions;
    QString m_filter;
};

} // namespace tenure::ui
