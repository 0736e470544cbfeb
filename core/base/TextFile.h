#pragma once

#include "Result.h"

namespace tenure {

/// Reads a UTF-8 file of at most `maxBytes`, without its byte order mark. Line ends stay as they are.
Result<QString> readTextFile(const QString &path, qint64 maxBytes = qint64(16) << 20);

/// Replaces a file atomically.
Status writeTextFile(const QString &path, const QString &text);

} // namespace tenure
