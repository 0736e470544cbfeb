#pragma once

#include "StepSupport.h"

namespace tenure::slurm {

/// Drains those of the nodes that are in service, with Tenure's own reason.
Step drainStep(const Location &location, const QStringList &nodes);
/// Drains nodes that have come from another cluster, for the fault that they had there.
Step keepDrainedStep(const Location &location, const QStringList &nodes, const QString &reason);
/// Resumes those of the nodes that drainStep() drained.
Step resumeStep(const Location &location, const QStringList &nodes);
Step cancelJobsStep(const Location &location, const QStringList &ids);
/// Waits, without a limit, until no job runs on the nodes.
Step awaitJobsStep(const Location &location, const QStringList &nodes);

void registerNodeSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
