#pragma once

#include "Client.h"
#include "change/Runner.h"

namespace tenure::hsm {

/// A sentence about an exclusive group of TAPMS's, apart from `ownLabels`, that holds any of the nodes.
/// Empty if there is none.
Task<Result<QString>> otherHolder(Client &client, QStringList xnames, QStringList ownLabels);

/// Waits until no exclusive group of TAPMS's holds the nodes, apart from those in `ownLabels`.
change::Step awaitFreeStep(const QStringList &xnames, const QStringList &ownLabels);

/// Waits until the group has `added` and none of `removed`.
change::Step awaitMembersStep(const GroupId &group, const QStringList &added, const QStringList &removed);

/// Writes to HSM itself, for what TAPMS leaves undone.
change::Step editMembersStep(const GroupId &group, const QStringList &added, const QStringList &removed);

/// Deletes the group if it is still there, unless it has gained members beyond `members`.
change::Step deleteGroupStep(const GroupId &group, const QStringList &members);

void registerSteps(change::Runner &runner, Client &client);

} // namespace tenure::hsm
