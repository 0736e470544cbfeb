#pragma once

#include "Snapshot.h"
#include "base/Problem.h"

namespace tenure::site {

/// An error if the gateway's HSM evidently belongs to another system than the cluster does.
///
/// Drift is no such evidence: one tenant's group found in HSM, or a single stray group or unknown node,
/// leaves the benefit of the doubt, so that repairs stay possible.
Problems checkIdentity(const Snapshot &snapshot);

} // namespace tenure::site
