#pragma once

#include "Config.h"
#include "Settings.h"

namespace tenure::yunikorn {

/// All that is wrong with the settings and their queues.yaml, which `config` was read from.
///
/// An error is what YuniKorn would refuse or fail to load. Each problem's target is a setting; those of
/// queues.yaml have lines, and come in their order.
Problems check(const Config &config, const Settings &settings);

} // namespace tenure::yunikorn
