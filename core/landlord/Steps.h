#pragma once

#include "Tenant.h"
#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::landlord {

/// Several of change::objectStep() as one, so that a plan has a line for each tenant and not for each object.
/// A conflict in any of them is found before the first is written.
change::Step joinedStep(const QString &sentence, const QList<change::Step> &parts);

/// Waits until the API server enforces these tenants' quotas and, if `policy` names one, their allowed hosts.
change::Step enforcementStep(const QList<Tenant> &tenants, const QString &policy);

/// Needs change::registerObjectStep() on the same runner.
void registerSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::landlord
