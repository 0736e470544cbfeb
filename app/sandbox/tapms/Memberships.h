#pragma once

#include "Tenant.h"
#include "sandbox/hsm/Hsm.h"

namespace tenure::sandbox {

/// The request that makes a resource's group, or its partition, for the Tenant named `tenant`.
HttpRequest groupCreation(const QString &tenant, const TenantResource &resource, Groups::Kind kind);

/// Sends HSM the difference between a Tenant's status and its spec, as TAPMS does. It pairs resources by
/// their type alone, never reads a group's members, and takes 404 and 409 for success.
Task<Status> updateMemberships(Hsm &hsm, QJsonObject tenant);

/// Deletes the partitions and groups that a Tenant's spec names, whoever made them.
Task<Status> deleteMemberships(Hsm &hsm, QJsonObject tenant);

/// The nodes that are in a Tenant's status or its spec, but not in both.
QStringList movingNodes(const QJsonObject &tenant);

} // namespace tenure::sandbox
