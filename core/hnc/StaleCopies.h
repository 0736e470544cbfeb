#pragma once

#include "base/Problem.h"
#include "kube/Client.h"

namespace tenure::hnc {

/// Finds commonly propagated types that HNC no longer lists although their copies remain, as after each
/// start of TAPMS, which resets the list.
Task<Problems> findStaleCopies(kube::Client &client);

} // namespace tenure::hnc
