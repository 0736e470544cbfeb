#include "TableText.h"

#include "base/Tr.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QTableView>
#include <QTreeView>

namespace tenure::ui {
namespace {

QList<int> shownColumns(const QAbstractItemView *view)
{
    const QHeaderView *header = headerOf(view);
    QList<int> columns;
    for (int place = 0; place < header->count(); ++place) {
        if (const int column = header->logicalIndex(place); !header->isSectionHidden(column))
            columns.append(column);
    }
    return columns;
}

QStringList textsOf(const QModelIndex &row, const QList<int> &columns)
{
    QStringList texts;
    for (const int column : columns)
        texts.append(row.siblingAtColumn(column).data().toString());
    return texts;
}

void forEachRow(const QAbstractItemView *view, const QModelIndex &parent,
                const std::function<void(const QModelIndex &)> &visit)
{
    const auto *tree = qobject_cast<const QTreeView *>(view);
    for (int row = 0; row < view->model()->rowCount(parent); ++row) {
        if (tree && tree->isRowHidden(row, parent))
            continue;
        const QModelIndex index = view->model()->index(row, 0, parent);
        visit(index);
        forEachRow(view, index, visit);
    }
}

QString withoutFormulas(QString text)
{
    // Where the list separator is a semicolon, a spreadsheet also begins a cell after one, and after a line break.
    static const QRegularExpression formula(R"((^|[;\t\r\n])(?=[\s"]*[-=+@\x{FF0D}\x{FF1D}\x{FF0B}\x{FF20}]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(formula, "\\1'");
}

} // namespace

QHeaderView *headerOf(const QAbstractItemView *view)
{
    const auto *tree = qobject_cast<const QTreeView *>(view);
    return tree ? tree->header() : qobject_cast<const QTableView *>(view)->horizontalHeader();
}

TableCells allCells(const QAbstractItemView *view)
{
    const QList<int> columns = shownColumns(view);
    const auto *tree = qobject_cast<const QTreeView *>(view);
    const bool hasParents = tree && tree->itemsExpandable();
    TableCells cells(1);
    for (const int column : columns)
        cells.last().append(view->model()->headerData(column, Qt::Horizontal).toString());
    if (hasParents)
        cells.last().append(Tr::tr("Parent"));
    forEachRow(view, {}, [&](const QModelIndex &row) {
        cells.append(textsOf(row, columns));
        if (hasParents)
            cells.last().append(row.parent().data().toString());
    });
    return cells;
}

TableCells selectedCells(const QAbstractItemView *view)
{
    const QList<int> columns = shownColumns(view);
    QItemSelection ranges = view->selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    TableCells cells;
    for (const QItemSelectionRange &range : std::as_const(ranges)) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            cells.append(textsOf(view->model()->index(row, 0, range.parent()), columns));
    }
    return cells;
}

QString toCsv(const TableCells &cells)
{
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    QString text;
    for (QStringList row : cells) {
        for (QString &cell : row) {
            cell = withoutFormulas(cell);
            if (cell.contains(needsQuotes))
                cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        text += row.join(u',') + "\r\n";
    }
    return text;
}

QString toTabbed(const TableCells &cells)
{
    QStringList lines;
    for (QStringList row : cells) {
        for (QString &cell : row)
            cell = withoutFormulas(cell.simplified());
        lines.append(row.join(u'\t'));
    }
    return lines.join(u'\n');
}

} // namespace tenure::ui
