#pragma once

#include "StepSupport.h"
#include "slurmconf/Config.h"

namespace tenure::slurm {

/// Recreates the Job that generates a cluster's files, and follows it. It is a conflict if the generated
/// files are no longer `reviewed`. Without `reviewed`, a cluster that turns out to have no templates passes.
Step generateStep(const Location &location, const std::optional<Files> &reviewed);

/// What the files must be like for the next step to load them.
struct Expectation {
    Release release;
    QStringList gained;    ///< Nodes that they define.
    QStringList lost;      ///< Nodes that they do not.
    QStringList excused;   ///< Messages of errors that the running controller has disproved.
    QString restartDigest; ///< If not empty: their digest of all that only a restart can change.
};

Step checkGeneratedStep(const Location &location, const Expectation &expectation);

/// The revision at which the cluster's Job completed; 0 if it has not.
Task<qint64> completedJobRevision(kube::Client &client, Location location);

void registerJobSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::slurm
