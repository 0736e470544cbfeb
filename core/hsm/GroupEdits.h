#pragma once

#include "Group.h"
#include "change/Plan.h"

namespace tenure::hsm {

/// A link to a group or partition. An edit of it holds the members, as a list of xnames.
Target groupTarget(const GroupId &id);
/// Nothing if the target is of another kind.
std::optional<GroupId> groupOf(const Target &target);

/// What an edit of the group would have as `before` now.
QJsonValue currentValue(const Groups &groups, const GroupId &id);

/// Adds the steps for edits of groups, which repair what TAPMS never does. Members leave before any join.
void planGroupEdits(const QList<Edit> &edits, QList<change::Step> &steps, Problems &problems);

} // namespace tenure::hsm
