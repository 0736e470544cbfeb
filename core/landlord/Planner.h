#pragma once

#include "Cluster.h"
#include "Values.h"
#include "change/Plan.h"

namespace tenure::landlord {

/// Adds what Landlord's edits among these come to: files are saved first, then objects are applied. Pure.
void plan(const QList<Edit> &edits, const Cluster &cluster, change::Plan &plan);

/// The edit that makes the objects of a values file directly, also where they have only drifted. The file must
/// be free of errors.
Result<Edit> directEdit(const QString &path, const Values &values, const Cluster &cluster);

/// For a plan's summary, as in "save values.yaml". Empty for the edits of other systems.
QString summaryOf(const Edit &edit);

} // namespace tenure::landlord
