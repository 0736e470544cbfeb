#pragma once

#include "Snapshot.h"
#include "base/Problem.h"

namespace tenure::site {

/// What is wrong with the site as it stands: faults in tenants, and systems that disagree. Slurm has examineSlurm().
Problems examine(const Snapshot &snapshot);

/// A tenant's standing, in a word.
enum class Health {
    Verified,    ///< Settled, and HSM and the namespaces show it.
    Unconfirmed, ///< Settled, but HSM or the namespaces cannot be asked.
    Settling,
    Warning,
    Faulty,
};

/// `problems` are those of examine() about this tenant.
Health healthOf(const Snapshot &snapshot, const tapms::Tenant &tenant, const Problems &problems);

} // namespace tenure::site
