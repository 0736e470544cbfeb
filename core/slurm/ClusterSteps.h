#pragma once

#include "StepSupport.h"

namespace tenure::slurm {

/// Waits until the operator has taken a SlurmCluster from `before` to `after`, and its Deployments are ready.
Step awaitDeploymentsStep(const Location &location, const QJsonObject &after, const QJsonObject &before);

void registerClusterSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
