#pragma once

#include "KeyTable.h"

#include <optional>

namespace tenure::slurm {

/// A number as Slurm reads it for a key of this type; INFINITE gives the type's largest.
std::optional<quint64> parseNumber(const QString &text, Key::Type type = Key::Type::UInt64);
std::optional<bool> parseBoolean(const QString &text);
/// A time in seconds; INFINITE gives the largest number.
std::optional<qint64> parseTime(const QString &text);

} // namespace tenure::slurm
