#pragma once

#include <QStringList>

class QTabBar;
class QTableView;
class QTreeView;

namespace tenure::ui {

/// Gives a view the product's look and its accessible name: no frame, roomy rows of one height, quiet headings.
void styleView(QTreeView *view, const QString &accessibleName);

/// The same for a view of a flat model.
void styleList(QTreeView *view, const QString &accessibleName);

/// The same for a table, which copes better with very many rows.
void styleTable(QTableView *view, const QString &accessibleName);

/// Flat tabs, with a line under the current one.
QTabBar *tabBar(const QString &accessibleName, const QStringList &captions = {});

} // namespace tenure::ui
