#pragma once

#include "StepSupport.h"
#include "slurmconf/Files.h"

namespace tenure::slurm {

/// Takes the edited ConfigMap from `before` to `after`, and notes that `rollout` is under way. It is a
/// conflict if one of those files has changed meanwhile, or the generated ones are not `generated`.
Step writeStep(const Location &location, const Files &before, const Files &after, const QString &rollout,
               const std::optional<Files> &generated = {});

/// Replaces what the Job generated with `files`. `likely` is what it is thought to hold by then.
Step restoreGeneratedStep(const Location &location, const Files &files, const Files &likely);

/// Notes on a cluster why nodes that will join it are drained, so that an interruption cannot lose it.
Step noteFaultsStep(const Location &location, const QMap<QString, QString> &faults);

/// Gives a cluster that the operator is just creating its range of VNIs.
Step setVnisStep(const Location &location, const QString &range);

void registerFileSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
