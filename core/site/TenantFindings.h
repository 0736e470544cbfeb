#pragma once

#include "Snapshot.h"
#include "base/Problem.h"

namespace tenure::site {

/// Faults in tenants, tenants that are stuck, where HSM or the namespaces differ from them, and what
/// they have left behind.
Problems examineTenants(const Snapshot &snapshot, const QDateTime &now);

} // namespace tenure::site
