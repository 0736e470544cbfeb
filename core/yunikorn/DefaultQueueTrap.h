#pragma once

#include "Config.h"
#include "Settings.h"

namespace tenure::yunikorn {

/// Warns where every pod that names no queue is made to ask for one that a `provided` rule accepts, so that the
/// rules after it never see those pods. The fix is one that works on the release.
std::optional<Problem> findDefaultQueueTrap(const Config &config, const Settings &settings);

} // namespace tenure::yunikorn
