#include "NodeModel.h"

#include "base/Assign.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

#include <numeric>

namespace tenure::ui {

void NodeModel::setNodes(const QList<NodeRow> &rows, const hsm::Nodes &nodes)
{
    const auto placeOf = [](const NodeRow &row) { return row.node->place; };
    const bool isSameMachine = std::ranges::equal(rows, std::as_const(m_rows), {}, placeOf, placeOf);
    const QStringList selected = isSameMachine ? QStringList() : selectedXnames();
    if (!isSameMachine)
        beginResetModel();
    m_rows = rows;
    m_nodes = nodes;
    m_filter = NodeFilter(m_filterText, m_nodes);
    sortAll();
    if (isSameMachine) {
        refilter(false);
        return;
    }
    m_selected.fill(false, rows.size());
    m_rowOf.fill(-1, rows.size());
    m_shown.clear();
    emit machineChanged();
    refilter(true);
    select(selected);
}

void NodeModel::setFilter(const QString &text)
{
    m_filterText = text;
    m_filter = NodeFilter(text, m_nodes);
    refilter(false);
}

void NodeModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    sortAll();
    refilter(false);
}

void NodeModel::sortAll()
{
    m_sorted.resize(m_rows.size());
    std::iota(m_sorted.begin(), m_sorted.end(), 0);
    std::stable_sort(m_sorted.begin(), m_sorted.end(), [this](int a, int b) {
        if (m_sortOrder == Qt::DescendingOrder)
            std::swap(a, b);
        return m_rows.at(a).isBefore(m_rows.at(b), m_sortColumn);
    });
}

/// With `resetBegun`, the caller has called beginResetModel().
void NodeModel::refilter(bool resetBegun)
{
    QList<int> shown;
    std::ranges::copy_if(std::as_const(m_sorted), std::back_inserter(shown),
                         [this](int node) { return m_filter.matches(m_rows.at(node)); });
    if (resetBegun || shown != m_shown) {
        if (!resetBegun)
            beginResetModel();
        m_shown = shown;
        m_rowOf.fill(-1, m_rows.size());
        for (int row = 0; row < shown.size(); ++row)
            m_rowOf[shown.at(row)] = row;
        setSelection(m_selected);
        endResetModel();
    } else if (!shown.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    emit refreshed();
}

void NodeModel::setSelection(QList<bool> selected)
{
    for (int node = 0; node < selected.size(); ++node)
        selected[node] = selected.at(node) && rowOf(node) >= 0;
    if (assignIfDifferent(m_selected, selected))
        emit selectionChanged();
}

void NodeModel::select(const QStringList &xnames)
{
    QList<bool> selected(m_rows.size(), false);
    for (const QString &xname : xnames) {
        if (const int node = m_nodes.indexOf(xname); node >= 0)
            selected[node] = true;
    }
    setSelection(selected);
}

QStringList NodeModel::selectedXnames() const
{
    QStringList xnames;
    for (int node = 0; node < m_selected.size(); ++node) {
        if (m_selected[node])
            xnames.append(m_rows[node].node->xname);
    }
    return xnames;
}

int NodeModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int NodeModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : NodeRow::ColumnCount;
}

QVariant NodeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeRow &row = m_rows[nodeAt(index.row())];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return row.text(column);
    case Qt::ToolTipRole:
        return plainTip(row.details());
    case Qt::DecorationRole:
        if (column == NodeRow::Tenant && row.isEdited())
            return toneIcon(Tone::Edited);
        if (column == NodeRow::Tenant && !row.standing->tenant.isEmpty())
            return tenantIcon(row.standing->tenant);
        return column == NodeRow::Flag && row.node->flag != u"OK" ? toneIcon(Tone::Warning) : QVariant();
    case Qt::ForegroundRole:
        if (column == NodeRow::Tenant && row.isEdited())
            return toneColor(Tone::Edited);
        return !row.standing->obstacle.isEmpty() || (column == NodeRow::Tenant && row.standing->tenant.isEmpty())
                   ? mutedTextColor()
                   : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags NodeModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QVariant NodeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? NodeRow::heading(section) : QVariant();
}

} // namespace tenure::ui
