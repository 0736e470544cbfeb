#pragma once

#include "change/Runner.h"

namespace tenure::slurm {

/// Tells the handlers of Slurm's steps, which the runner has by now, what Kubernetes must allow them.
void addStepRights(change::Runner &runner);

} // namespace tenure::slurm
