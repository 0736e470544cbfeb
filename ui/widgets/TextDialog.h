#pragma once

class QString;
class QWidget;

namespace tenure::ui {

/// Opens a window of fixed-width text that can be selected and copied.
void showText(QWidget *parent, const QString &title, const QString &text);

} // namespace tenure::ui
