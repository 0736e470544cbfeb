#include "NodeTable.h"

#include "NodeDrag.h"
#include "base/Tr.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/Theme.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace tenure::ui {

NodeTable::NodeTable(NodeModel &model) : m_model(model), m_fittedWidths(NodeRow::ColumnCount, 0)
{
    styleTable(this, Tr::tr("Node table"));
    setHorizontalScrollMode(ScrollPerPixel);
    setDragEnabled(true);

    connect(&model, &NodeModel::modelAboutToBeReset, this, &NodeTable::rememberPlace);
    setModel(&model);
    // Asked whether whole columns are selected, a header would go through every row on each paint.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(&model, this));
    sortByColumn(NodeRow::Name, Qt::AscendingOrder);
    setSortingEnabled(true);
    rememberColumns(this, "nodes");
    // Here those keys copy xnames.
    actions().constFirst()->setText(Tr::tr("Copy Rows"));
    actions().constFirst()->setShortcut({});
    connect(&model, &NodeModel::modelReset, this, &NodeTable::restorePlace);
    connect(&model, &NodeModel::selectionChanged, this, &NodeTable::showSelection);
    connect(&model, &NodeModel::refreshed, this, &NodeTable::fitColumns);
}

void NodeTable::scrollToNode(int node)
{
    const QModelIndex index = m_model.index(node < 0 ? -1 : m_model.rowOf(node), std::max(0, columnAt(0)));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
}

void NodeTable::selectionChanged(const QItemSelection & /*selected*/, const QItemSelection & /*deselected*/)
{
    viewport()->update();
    if (m_isMirroring)
        return;
    QList<bool> selected(m_model.all().size(), false);
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            selected[m_model.nodeAt(row)] = true;
    }
    const QScopedValueRollback mirroring(m_isMirroring, true);
    m_model.setSelection(selected);
}

void NodeTable::showSelection()
{
    if (m_isMirroring)
        return;
    const auto isSelected = [this](int row) {
        return row < m_model.rowCount() && m_model.selection()[m_model.nodeAt(row)];
    };
    QItemSelection ranges;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            ranges.append({m_model.index(first, 0), m_model.index(row - 1, NodeRow::ColumnCount - 1)});
    }
    const QScopedValueRollback mirroring(m_isMirroring, true);
    // Clearing first spares the comparison of every old range with every new one.
    selectionModel()->clearSelection();
    selectionModel()->select(ranges, QItemSelectionModel::Select);
}

void NodeTable::rememberPlace()
{
    const auto xnameAt = [this](int row) {
        return row < 0 ? QString() : m_model.all()[m_model.nodeAt(row)].node->xname;
    };
    m_topXname = xnameAt(rowAt(0) > 0 ? rowAt(0) : -1);
    m_currentXname = xnameAt(currentIndex().row());
    m_isMirroring = true;
}

void NodeTable::restorePlace()
{
    m_isMirroring = false;
    showSelection();
    const QScopedValueRollback mirroring(m_isMirroring, true);
    setAutoScroll(false);
    scrollToNode(m_model.nodes().indexOf(m_currentXname));
    setAutoScroll(true);
    if (const int top = m_model.nodes().indexOf(m_topXname); top >= 0 && m_model.rowOf(top) >= 0) {
        executeDelayedItemsLayout();
        scrollTo(m_model.index(m_model.rowOf(top), std::max(0, columnAt(0))), PositionAtTop);
    }
}

/// Widens columns as longer texts arrive, judging by a sample. It leaves alone one that the user has sized.
void NodeTable::fitColumns()
{
    const QList<NodeRow> &rows = m_model.all();
    const auto edited = std::ranges::find_if(rows, &NodeRow::isEdited);
    for (int column = 0; column < NodeRow::ColumnCount - 1; ++column) {
        const int fitted = m_fittedWidths[column];
        if (columnWidth(column) != (fitted > 0 ? fitted : horizontalHeader()->defaultSectionSize()))
            continue;
        QString longest = NodeRow::heading(column) + "  ";
        for (qsizetype i = rows.size() - 1; i >= 0; i -= 1 + rows.size() / 150) {
            if (const QString text = rows[i].text(column); text.size() > longest.size())
                longest = text;
        }
        if (edited != rows.end() && edited->text(column).size() > longest.size())
            longest = edited->text(column);
        const int padding = (column == NodeRow::Tenant || column == NodeRow::Flag ? 9 : 4) * gap() / 2;
        const int width = std::min(fontMetrics().horizontalAdvance(longest) + padding, 34 * gap());
        m_fittedWidths[column] = std::max(m_fittedWidths[column], width);
        setColumnWidth(column, m_fittedWidths[column]);
    }
}

void NodeTable::startDrag(Qt::DropActions /*actions*/)
{
    dragNodes(this, m_model.selectedXnames());
}

} // namespace tenure::ui
