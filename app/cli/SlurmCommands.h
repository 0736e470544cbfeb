#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> printSlurmFile(Invocation &invocation);
Task<Exit> putSlurmFiles(Invocation &invocation);
Task<Exit> regenerateSlurm(Invocation &invocation);
Task<Exit> checkSlurmFile(Invocation &invocation);

} // namespace tenure::cli
