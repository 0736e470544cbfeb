#pragma once

#include <QKeySequence>

class QAbstractItemView;
class QAbstractScrollArea;
class QAction;

namespace tenure::ui {

constexpr QKeyCombination exportTableKeys = Qt::CTRL | Qt::Key_E;

/// Lets the user copy a table and export it as CSV. Every view that Views.h styles has this.
void addTableCommands(QAbstractItemView *view);

/// Puts a group of commands at the top of the view's context menu.
void addContextCommands(QAbstractScrollArea *view, const QList<QAction *> &commands);

} // namespace tenure::ui
