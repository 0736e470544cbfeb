#pragma once

#include "Forest.h"
#include "Writes.h"

namespace tenure::sandbox {

/// The next writes that bring namespaces, their hierarchies and their anchors into agreement.
QList<Write> treeWrites(Forest &forest);

/// An anchor as HNC leaves it once its subnamespace is there.
QJsonObject settledAnchor(const QString &parent, const QString &name);

} // namespace tenure::sandbox
