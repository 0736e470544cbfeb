#pragma once

#include "NodeFilter.h"

#include <QAbstractTableModel>

namespace tenure::ui {

/// The nodes that the table and the map share: all of them, those that pass the filter, and the selection.
///
/// It sorts and filters by itself, since a proxy cannot do so for 12,000 rows within a frame. Nodes are
/// known by their position in all(). When the shown rows change it resets, so the selection lives here.
class NodeModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setNodes(const QList<NodeRow> &rows, const hsm::Nodes &nodes);
    void setFilter(const QString &text);
    const NodeFilter &filter() const { return m_filter; }

    const QList<NodeRow> &all() const { return m_rows; }
    const hsm::Nodes &nodes() const { return m_nodes; }
    int nodeAt(int row) const { return m_shown[row]; }
    /// -1 if the filter hides the node.
    int rowOf(int node) const { return m_rowOf[node]; }

    /// A flag for each node. One that the filter hides is never selected.
    const QList<bool> &selection() const { return m_selected; }
    void setSelection(QList<bool> selected);
    void select(const QStringList &xnames);
    QStringList selectedXnames() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// Nodes came, went or moved, so their positions are new.
    void machineChanged();
    /// What is shown of them changed.
    void refreshed();
    void selectionChanged();

private:
    void sortAll();
    void refilter(bool resetBegun);

    QList<NodeRow> m_rows;
    hsm::Nodes m_nodes;
    QString m_filterText;
    NodeFilter m_filter;
    int m_sortColumn = NodeRow::Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QList<int> m_sorted;
    QList<int> m_shown;
    QList<int> m_rowOf;
    QList<bool> m_selected;
};

} // namespace tenure::ui
