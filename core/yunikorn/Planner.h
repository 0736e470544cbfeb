#pragma once

#include "Installation.h"
#include "change/Plan.h"

namespace tenure::yunikorn {

/// The settings as they will be. Edits of other targets are ignored.
Settings edited(Settings settings, const QList<Edit> &edits);

/// Adds to the plan what the edits of settings need: their problems, the write with its impact on today's
/// pods, and the wait for the scheduler to show it. Likewise for edits of local files.
void plan(const State &state, const QList<Edit> &edits, change::Plan &plan);

/// What is wrong with the settings as they stand.
Problems examine(const State &state);

} // namespace tenure::yunikorn
