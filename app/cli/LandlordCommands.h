#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> checkValuesFile(Invocation &invocation);
Task<Exit> renderValuesFile(Invocation &invocation);
Task<Exit> applyValuesFile(Invocation &invocation);
Task<Exit> findHostUsers(Invocation &invocation);

} // namespace tenure::cli
