#pragma once

class QString;
class QWidget;

namespace tenure::ui {

/// Opens a window of fixed-width text that can be selected and copied.
void showText(QWidget *parent, const QString &title, const QString &text);

/// Opens a box that says why something failed, for a command that has no banner near it.
void showFailure(QWidget *parent, const QString &title, const QString &text);

} // namespace tenure::ui
