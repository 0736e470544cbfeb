#pragma once

#include "Config.h"
#include "Report.h"

namespace tenure::yunikorn {

/// Checks that a partition's placement rules validate and load, and that each can be reached.
void checkRules(const Partition &partition, Release release, Report &report);

} // namespace tenure::yunikorn
