#pragma once

#include "Forest.h"

namespace tenure::hnc {

/// The text that `kubectl hns tree` prints for these namespaces. With none named, every root, orphans included.
Result<QString> treeText(const Forest &forest, const QStringList &names);

} // namespace tenure::hnc
