#pragma once

#include "Config.h"
#include "Report.h"

namespace tenure::yunikorn {

/// Checks a partition's queues: names, ACLs, resources, application counts and child templates.
void checkQueues(const Partition &partition, Release release, Report &report);

/// Reports the amounts that do not parse, and types that no pod asks for.
void checkAmounts(const Amounts &amounts, Report &report);

} // namespace tenure::yunikorn
