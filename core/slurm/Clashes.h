#pragma once

#include "Cluster.h"
#include "base/Problem.h"

namespace tenure::slurm {

/// What two clusters, as they are now, share and must not: an address, VNIs or a node.
Problems findClashes(const QMap<QString, Cluster> &clusters);

} // namespace tenure::slurm
