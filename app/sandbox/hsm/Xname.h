#pragma once

#include <QString>

namespace tenure::sandbox {

/// As HSM stores a name: trimmed, in lower case, without leading zeros.
QString storedXname(const QString &spelling);
/// The component type that a stored name stands for; empty if it is not an xname.
QString xnameType(const QString &xname);
/// Whether `xname` is `container` or a part of it. "s0" is the whole system.
bool isWithin(const QString &xname, const QString &container);

} // namespace tenure::sandbox
