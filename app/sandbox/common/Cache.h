#pragma once

#include <QStringList>

namespace tenure::sandbox {

/// Where packaging/setup may have put `folder`: in the caller's cache, then in the one that the build used.
QStringList cachedFolders(const QString &folder);

} // namespace tenure::sandbox
