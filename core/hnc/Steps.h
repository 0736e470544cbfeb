#pragma once

#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::hnc {

/// Waits until each of `names` exists as a subnamespace of `parent`.
change::Step awaitSubnamespacesStep(const QString &parent, const QStringList &names);

/// Deletes a subnamespace's anchor, unless something else has, and waits until the namespace is gone.
change::Step deleteSubnamespaceStep(const QString &parent, const QString &name);

/// Moves a full namespace, and waits until HNC has it there. An empty parent stands for the root.
change::Step setParentStep(const QString &name, const QString &from, const QString &to);

change::Step setCascadingStep(const QString &name, bool allowed);

/// Waits until none of the namespaces has a condition of this reason.
change::Step awaitRepairStep(const QStringList &names, const QString &reason);

/// Also registers those of PropagationSteps.h and CopiesStep.h.
void registerSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::hnc
