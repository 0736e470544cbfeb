#pragma once

#include "Invocation.h"

namespace tenure::cli {

Task<Exit> printTree(Invocation &invocation);
Task<Exit> listTenants(Invocation &invocation);
Task<Exit> listNodes(Invocation &invocation);

} // namespace tenure::cli
