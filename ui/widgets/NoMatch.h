#pragma once

#include <QString>

class QAbstractItemView;
class QLineEdit;
class QWidget;

namespace tenure::ui {

/// Holds a view that has its model. While the filter hides every row, it shows `title` and a way to clear the filter.
QWidget *withNoMatchMessage(QAbstractItemView *view, QLineEdit *filter, const QString &title);

} // namespace tenure::ui
