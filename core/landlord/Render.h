#pragma once

#include "Object.h"
#include "Tenant.h"

namespace tenure::landlord {

constexpr auto readRole = "platform-tenant";
constexpr auto execRole = "platform-tenant-exec";
constexpr auto quotaName = "platform-tenant";
constexpr auto fluxAccount = "flux";

/// Which of the systems that tenants build on are there.
struct Features {
    bool flux = true;
    bool mutators = true;
    bool policies = true;
};

/// What one tenant gets, in the order of creation.
QList<Object> render(const Tenant &tenant, const QString &identity, Features features = {});
/// What all the tenants of a file need: the two cluster roles, and the policy on host names.
QList<Object> renderPlatform(const QString &identity, Features features = {});
QString hostPolicyName(const QString &identity);
/// How the policy ends a refusal, given the hosts as the namespace's annotation lists them.
constexpr auto allowedHostsLead = "Allowed: ";

/// A YAML stream for kubectl.
QString manifestText(const QList<Object> &objects);

} // namespace tenure::landlord
