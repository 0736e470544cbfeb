#include "Steps.h"

#include "FileSteps.h"
#include "JobSteps.h"
#include "LoadSteps.h"
#include "NodeSteps.h"

namespace tenure::slurm {

void registerSteps(change::Runner &runner, kube::Client &client)
{
    registerFileSteps(runner, client);
    registerJobSteps(runner, client);
    registerLoadSteps(runner, client);
    registerNodeSteps(runner, client);
}

} // namespace tenure::slurm
