#pragma once

#include <QString>

class QAbstractItemView;

namespace tenure::ui {

/// Lets the user hide columns and sort from the context menu, and remembers under `name` what the user has done
/// to widths, columns and order. Call it once the view has its model and its own widths.
void rememberColumns(QAbstractItemView *view, const QString &name);

} // namespace tenure::ui
