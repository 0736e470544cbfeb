#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> doctor(Invocation &invocation);
Task<Exit> history(Invocation &invocation);
Task<Exit> undo(Invocation &invocation);
Task<Exit> resume(Invocation &invocation);

} // namespace tenure::cli
