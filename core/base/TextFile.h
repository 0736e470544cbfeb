#pragma once

#include "Result.h"

namespace tenure {

/// Keep is for files whose real reader chokes on the mark, so that a check can say so.
enum class ByteOrderMark { Drop, Keep };

/// Reads a UTF-8 file of at most `maxBytes`. Line ends stay as they are.
Result<QString> readTextFile(const QString &path, qint64 maxBytes = qint64(16) << 20,
                             ByteOrderMark mark = ByteOrderMark::Drop);

/// Replaces a file atomically.
Status writeTextFile(const QString &path, const QString &text);

} // namespace tenure
