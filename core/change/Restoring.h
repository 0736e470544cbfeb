#pragma once

#include "Runner.h"

namespace tenure::change {

/// Notes on steps for failure that they wholly take back the steps `taken`, and do nothing else.
QList<Step> takingBack(QList<Step> recovery, const QList<Step> &taken);

/// Whether a run failed, and its steps for failure took back all that it had written. Nothing is then left to
/// finish or to roll back.
bool isRestored(const Run &run);

} // namespace tenure::change
