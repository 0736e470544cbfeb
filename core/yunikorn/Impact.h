#pragma once

#include "Simulation.h"

namespace tenure::yunikorn {

/// A pod of today that would fare differently if it were submitted under other settings.
struct Shift {
    Verdict before;
    Verdict after;
};

/// Submits the pods afresh, oldest first, without the labels that admission gave them under `written`.
QList<Verdict> resubmit(const Workload &today, const Settings &written, const Settings &wanted);
/// Resubmits the pods under each of the two.
QList<Shift> impactOf(const Settings &before, const Settings &after, const Workload &today);

/// How many would be placed differently, held and rejected.
QString impactText(const QList<Shift> &shifts, qsizetype podCount);
/// A line for each pod, as it stands before or after.
QString impactListing(const QList<Shift> &shifts, Verdict Shift::*side);

} // namespace tenure::yunikorn
