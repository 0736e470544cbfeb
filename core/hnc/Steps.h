#pragma once

#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::hnc {

/// Waits until each of `names` exists as a subnamespace of `parent`.
change::Step awaitSubnamespacesStep(const QString &parent, const QStringList &names);

/// Deletes a subnamespace's anchor, unless something else has, and waits until the namespace is gone.
change::Step deleteSubnamespaceStep(const QString &parent, const QString &name);

/// Moves a full namespace that has a parent. An empty `to` makes it a root.
change::Step setParentStep(const QString &name, const QString &from, const QString &to);

void registerSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::hnc
