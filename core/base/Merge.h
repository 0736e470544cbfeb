#pragma once

#include <QJsonValue>

#include <optional>

namespace tenure {

/// Joins two edits of `base`, or gives nothing if they clash.
///
/// Objects merge by key; lists of strings as sets; lists of objects by their "type" or "name"; text of
/// several lines by line. Null and undefined both mean absent.
std::optional<QJsonValue> mergeThreeWays(const QJsonValue &base, const QJsonValue &mine, const QJsonValue &theirs);

/// The same, with `winner` prevailing wherever they clash.
QJsonValue mergeFavouring(const QJsonValue &base, const QJsonValue &winner, const QJsonValue &other);

} // namespace tenure
