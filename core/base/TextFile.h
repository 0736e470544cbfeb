#pragma once

#include "Result.h"

namespace tenure {

/// Keep is for files whose real reader chokes on the mark, so that a check can say so.
enum class ByteOrderMark { Drop, Keep };

constexpr qint64 usualTextLimit = qint64(16) << 20;

/// Reads a UTF-8 file of at most `maxBytes`. Line ends stay as they are.
Result<QString> readTextFile(const QString &path, qint64 maxBytes = usualTextLimit,
                             ByteOrderMark mark = ByteOrderMark::Drop);

/// Reads standard input to its end, as readTextFile() reads a file.
Result<QString> readStandardInput();

/// Replaces a file atomically.
Status writeTextFile(const QString &path, const QString &text);

} // namespace tenure
