#pragma once

#include "Settings.h"
#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::yunikorn {

/// Waits until the scheduler's REST service, reached through the API server's proxy, shows these settings in force.
/// `keys` are those that were edited. Where the service does not answer, the step ends unconfirmed.
change::Step confirmationStep(const QString &ns, const Settings &settings, const QStringList &keys);

void registerSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::yunikorn
