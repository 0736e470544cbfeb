#pragma once

#include "Inheritance.h"
#include "change/Runner.h"

namespace tenure::hnc {

/// Waits until the copies in `gained` are there and those in `lost` are not.
change::Step awaitCopiesStep(const ObjectType &type, const Spread &gained, const Spread &lost);

void registerCopiesStep(change::Runner &runner, kube::Client &client);

} // namespace tenure::hnc
