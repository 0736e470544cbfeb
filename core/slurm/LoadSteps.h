#pragma once

#include "StepSupport.h"

namespace tenure::slurm {

/// Waits until the generated files have reached the controller's pods.
Step awaitFilesStep(const Location &location);
Step reconfigureStep(const Location &location);
/// Restarts the Deployments of a daemon such as "slurmctld", and waits for their new pods.
Step restartStep(const Location &location, const QString &daemon = "slurmctld");

/// Sees the controller answer, with the generated files loaded, listing `gained` and none of `lost`.
/// Then clears the notes of the rollout, or with `keepFaults` all but that of drained nodes.
Step verifyStep(const Location &location, const QStringList &gained, const QStringList &lost, bool keepFaults = false);

void registerLoadSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
