#pragma once

#include "Report.h"

namespace tenure::slurm {

/// Reports what is wrong with a pair's value, judged by its key alone. `worst` bounds the effect.
void checkValue(Report &report, const Statement &statement, const Pair &pair, Effect worst);

} // namespace tenure::slurm
