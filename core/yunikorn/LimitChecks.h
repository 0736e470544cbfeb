#pragma once

#include "Config.h"
#include "Report.h"

namespace tenure::yunikorn {

/// Checks the user and group limits of each queue, and against those of the queues above it.
void checkLimits(const Partition &partition, Release release, Report &report);

} // namespace tenure::yunikorn
