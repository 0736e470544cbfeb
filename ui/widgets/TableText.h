#pragma once

#include <QStringList>

class QAbstractItemView;
class QHeaderView;

namespace tenure::ui {

using TableCells = QList<QStringList>;

/// The column headings of a tree or a table.
QHeaderView *headerOf(const QAbstractItemView *view);

/// The headings and all rows that pass the view's filter, in its order, without hidden columns. A tree gives its
/// collapsed rows too, and each row's parent in a last column.
TableCells allCells(const QAbstractItemView *view);
/// The selected rows, without headings.
TableCells selectedCells(const QAbstractItemView *view);

// Both put an apostrophe before whatever a spreadsheet would take for a formula.

/// As RFC 4180 has it.
QString toCsv(const TableCells &cells);
/// For the clipboard: a line for each row, with tabs between its cells.
QString toTabbed(const TableCells &cells);

} // namespace tenure::ui
