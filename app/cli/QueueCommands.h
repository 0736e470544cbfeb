#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> checkQueuesFile(Invocation &invocation);
Task<Exit> explainPods(Invocation &invocation);

} // namespace tenure::cli
