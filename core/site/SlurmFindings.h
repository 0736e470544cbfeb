#pragma once

#include "Snapshot.h"
#include "base/Problem.h"
#include "slurm/Survey.h"

namespace tenure::site {

/// The xnames of the compute nodes that are in a cluster's HSM group or in its configuration, but not in both.
QStringList nodesOutOfStep(const Snapshot &snapshot, const slurm::Cluster &cluster);

/// Clusters that are out of step with their tenants, and those that clash with each other.
Problems examineSlurm(const Snapshot &snapshot);

/// Whether the controller is down, or has not loaded its files. Nothing if the user may not ask.
/// `releases` learns its release.
Task<Problems> probeController(kube::Client &client, slurm::Cluster cluster, slurm::KnownReleases &releases);

} // namespace tenure::site
