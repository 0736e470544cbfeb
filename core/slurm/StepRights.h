#pragma once

#include "Location.h"
#include "change/Runner.h"

namespace tenure::slurm {

/// Tells the handlers of Slurm's steps, which the runner has by now, what Kubernetes must allow them.
void addStepRights(change::Runner &runner);

/// What every rollout of a cluster's files needs.
QList<kube::Right> rolloutRights(const Location &location);

} // namespace tenure::slurm
