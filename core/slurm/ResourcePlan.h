#pragma once

#include "Planner.h"

/// Plans for SlurmCluster resources themselves.
namespace tenure::slurm {

/// The most characters that a cluster's name may have: its database's name is 8 longer, and may have 22.
constexpr int maxNameLength = 14;

/// What is wrong with an edit of a clusterTarget() that creates or changes one. `live` is null if it is new.
Problems checkManifest(const Edit &edit, const Cluster *live, const Wish &wish);

/// Adds the steps for such an edit, and for the cluster's setupTarget().
void planManifest(Phases &phases, const Edit &edit, const Cluster *live, const Wish &wish);

change::Step deleteStep(const Cluster &cluster);

/// What is left to do outside Tenure before a new cluster runs jobs.
QStringList remainingSteps(const QJsonObject &manifest);

} // namespace tenure::slurm
