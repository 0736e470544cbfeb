#pragma once

#include <QString>

#include <optional>

/// How Kubernetes, and the controllers written for it, read small values.
namespace tenure::kube {

/// Whether `name` is a DNS label, as the name of a namespace must be.
bool isDnsLabel(const QString &name);

/// It may be empty.
bool isLabelValue(const QString &text);
bool isLabelKey(const QString &text);

/// As Go's strconv.ParseBool; nothing for another word.
std::optional<bool> parseTruth(const QString &text);

} // namespace tenure::kube
