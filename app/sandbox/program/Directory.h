#pragma once

#include "base/Result.h"

#include <QDir>

namespace tenure::sandbox {

/// Makes `path` this sandbox's folder until the program ends, clearing what an earlier sandbox left there.
/// Files of anyone else's are never removed or replaced.
Result<QDir> claimDirectory(const QString &path);

} // namespace tenure::sandbox
