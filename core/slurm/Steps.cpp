#include "Steps.h"

#include "ClusterSteps.h"
#include "FileSteps.h"
#include "JobSteps.h"
#include "LoadSteps.h"
#include "NodeSteps.h"
#include "SssdStep.h"
#include "StepRights.h"

namespace tenure::slurm {

void registerSteps(change::Runner &runner, kube::Client &client)
{
    registerClusterSteps(runner, client);
    registerFileSteps(runner, client);
    registerJobSteps(runner, client);
    registerLoadSteps(runner, client);
    registerNodeSteps(runner, client);
    registerSssdStep(runner, client);
    addStepRights(runner);
}

} // namespace tenure::slurm
