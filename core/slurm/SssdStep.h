#pragma once

#include "StepSupport.h"

namespace tenure::slurm {

/// Copies the primary's sssd.conf into the cluster's Secret. Its text is read when the step runs.
Step copySssdStep(const Location &location);

void registerSssdStep(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
