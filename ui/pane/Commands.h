#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QPushButton;
class QToolButton;
class QWidget;

namespace tenure::ui {

/// A button that triggers a command, and is enabled as it is. A `caption` stands in for the command's longer one.
QPushButton *pushButton(QAction *command, const QString &caption = {}, const QString &iconName = {});
/// An iconButton() that opens a menu of commands.
QToolButton *menuButton(const QString &iconName, const QString &name, const QList<QAction *> &commands);
/// Ends a group among the widget's commands.
void endCommandGroup(QWidget *owner);
/// Gives a command keys that work only in the view whose context menu has it.
void setViewShortcut(QAction *command, const QKeySequence &keys);

} // namespace tenure::ui
