#pragma once

#include <QStringList>

class QWidget;

/// What can be wrong with any screen. Each gives a line for every fault.
namespace tenure::test {

/// Controls, shown or not, that a screen reader has no name for.
QStringList unnamedControls(QWidget *root);
/// Visible controls that Tab does not reach.
QStringList controlsWithoutKeyboard(QWidget *root);
/// Visible captions that lack room.
QStringList clippedTexts(QWidget *root);

/// The class of everything in the accessibility tree that has this name. Rows of views are left out.
QStringList bearersOf(QWidget *root, const QString &name);

} // namespace tenure::test
