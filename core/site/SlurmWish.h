#pragma once

#include "TenantChange.h"
#include "slurm/Planner.h"

namespace tenure::site {

/// Adds what edits of tenants and of HSM's groups mean for Slurm: the nodes that come and go, by name alone,
/// and the clusters that retire.
void wishForNodes(slurm::Wish &wish, const Snapshot &snapshot, const QList<Edit> &edits,
                  const QList<TenantChange> &tenants, const QStringList &lostNamespaces);

/// The xnames of the nodes that a cluster is to define anew, which takes their hardware.
/// With `onlyWritten`, those are left out whose lines a cluster's Job generates.
QStringList nodesToConfigure(const slurm::Wish &wish, const Snapshot &snapshot, bool onlyWritten = false);

slurm::Wish withHardware(slurm::Wish wish, const Snapshot &snapshot, const hsm::Inventory &inventory);

} // namespace tenure::site
