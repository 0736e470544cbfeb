#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> assign(Invocation &invocation);
Task<Exit> release(Invocation &invocation);
Task<Exit> applyFiles(Invocation &invocation);
Task<Exit> deleteTenant(Invocation &invocation);
Task<Exit> exportTenant(Invocation &invocation);
Task<Exit> checkTenantFile(Invocation &invocation);

} // namespace tenure::cli
