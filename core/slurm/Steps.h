#pragma once

#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::slurm {

/// Gives the runner a handler for each kind of step that plan() makes.
void registerSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
