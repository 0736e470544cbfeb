#include "Access.h"

#include "base/Tr.h"
#include "change/ObjectStep.h"

namespace tenure::site {
namespace {

constexpr auto rbacGroup = "rbac.authorization.k8s.io";

QJsonObject grantMetadata(const QString &tenant)
{
    return {{"labels", QJsonObject{{grantLabel, tenant}}}};
}

/// HNC would copy an object in `tenants` into every tenant's namespaces.
QJsonObject unpropagatedMetadata(const QString &tenant)
{
    QJsonObject metadata = grantMetadata(tenant);
    metadata["annotations"] = QJsonObject{{"propagate.hnc.x-k8s.io/none", "true"}};
    return metadata;
}

QJsonObject bindingObject(const QJsonObject &metadata, const QString &group, const QString &roleKind,
                          const QString &role)
{
    return {{"kind", "RoleBinding"},
            {"metadata", metadata},
            {"roleRef", QJsonObject{{"apiGroup", rbacGroup}, {"kind", roleKind}, {"name", role}}},
            {"subjects", QJsonArray{QJsonObject{{"apiGroup", rbacGroup}, {"kind", "Group"}, {"name", group}}}}};
}

QJsonObject readerRoleObject(const QString &tenant)
{
    return {{"kind", "Role"},
            {"metadata", unpropagatedMetadata(tenant)},
            {"rules", QJsonArray{QJsonObject{{"apiGroups", QJsonArray{tapms::Api::group}},
                                             {"resources", QJsonArray{"tenants"}},
                                             {"resourceNames", QJsonArray{tenant}},
                                             {"verbs", QJsonArray{"get", "list", "watch"}}}}}};
}

const Binding *grantOf(const Snapshot &snapshot, const QString &tenant, bool inTenants)
{
    for (const Binding &binding : snapshot.grants.value) {
        if (binding.grantedFor == tenant && (binding.ns == u"tenants") == inTenants)
            return &binding;
    }
    return nullptr;
}

} // namespace

Target accessTarget(const QString &tenant)
{
    return {"tenant-access", tenant, {}};
}

QString adminGroupOf(const QString &tenantName)
{
    return tenantName + "-tenant-admin";
}

QJsonValue grantedRole(const Snapshot &snapshot, const QString &tenant)
{
    const Binding *grant = grantOf(snapshot, tenant, false);
    return grant ? QJsonValue(grant->role) : QJsonValue();
}

QList<change::Step> accessSteps(const Snapshot &snapshot, const QString &tenant, const QString &tenantName,
                                const QString &role)
{
    const QString group = adminGroupOf(tenantName);
    const QJsonObject ours{{"metadata", grantMetadata(tenant)}};
    const Binding *old = grantOf(snapshot, tenant, false);
    QList<change::Step> steps;
    // A binding's role cannot change, so each role has a binding of its own.
    if (old && old->role != role) {
        steps.append(change::objectStep(Tr::tr("Take role %1 from group %2").arg(old->role, group),
                                        Binding::resource().in(old->ns), old->name, ours, {}));
    }
    if (!role.isEmpty() && (!old || old->role != role)) {
        steps.append(change::objectStep(Tr::tr("Give group %1 role %2").arg(group, role),
                                        Binding::resource().in(tenantName), "tenant-admin-" + role, {},
                                        bindingObject(grantMetadata(tenant), group, "ClusterRole", role)));
        steps.last().reason = Tr::tr("HNC copies the binding to all namespaces below %1.").arg(tenantName);
    }

    const kube::Resource roles = kube::Resource(Binding::resource().apiVersion(), "roles").in("tenants");
    const kube::Resource bindings = Binding::resource().in("tenants");
    const QString reader = tenant + "-reader";
    const bool canRead = grantOf(snapshot, tenant, true) != nullptr;
    if (!role.isEmpty() && !canRead) {
        steps.append(change::objectStep(Tr::tr("Make a role that reads Tenant %1 alone").arg(tenant), roles, reader, {},
                                        readerRoleObject(tenant)));
        steps.append(change::objectStep(Tr::tr("Let group %1 read its Tenant").arg(group), bindings, reader, {},
                                        bindingObject(unpropagatedMetadata(tenant), group, "Role", reader)));
        steps.last().reason = Tr::tr("It is marked so that HNC copies it to no tenant's namespace.");
    } else if (role.isEmpty() && canRead) {
        steps.append(
            change::objectStep(Tr::tr("Stop group %1 reading its Tenant").arg(group), bindings, reader, ours, {}));
        steps.append(
            change::objectStep(Tr::tr("Delete the role that reads Tenant %1").arg(tenant), roles, reader, ours, {}));
    }
    return steps;
}

} // namespace tenure::site
