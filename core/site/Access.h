#pragma once

#include "Snapshot.h"
#include "change/Plan.h"

namespace tenure::site {

/// An edit of this target holds the ClusterRole that a tenant's administrators have in its namespace.
Target accessTarget(const QString &tenant);

/// The Keycloak group that TAPMS makes for a tenant's administrators, without any rights.
QString adminGroupOf(const QString &tenantName);

/// The role that Tenure has granted; null if none.
QJsonValue grantedRole(const Snapshot &snapshot, const QString &tenant);

/// Steps that bind the administrators to `role`, or to nothing if it is empty. With a role they may also
/// read their own Tenant.
QList<change::Step> accessSteps(const Snapshot &snapshot, const QString &tenant, const QString &tenantName,
                                const QString &role);

} // namespace tenure::site
