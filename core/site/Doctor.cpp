#include "Doctor.h"

#include "TenantChecks.h"
#include "base/Tr.h"

namespace tenure::site {
namespace {

Problem finding(const char *code, const tapms::Tenant &tenant, const QString &message, const QStringList &xnames = {})
{
    return {
        .code = code, .message = message, .place = {.target = tapms::tenantTarget(tenant.meta.name)}, .xnames = xnames};
}

Problems compareWithHsm(const Snapshot &snapshot, const Claims &claims, const tapms::Tenant &tenant)
{
    Problems problems;
    const auto wanted = membersByGroup(tenant.spec);
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        const hsm::GroupId &id = it.key();
        if (!snapshot.hsm->groups.contains(id)) {
            problems.append(finding("drift.group-missing", tenant, Tr::tr("%1 does not exist.").arg(id.title())));
            continue;
        }
        const NameSet members = snapshot.hsm->groups[id].members;
        if (const QStringList missing = sorted(it.value() - members); !missing.isEmpty()) {
            problems.append(finding("drift.members-missing", tenant,
                                    Tr::tr("%1 lacks %2, which the tenant lists.").arg(id.title(), listed(missing)),
                                    missing));
        }
        if (const QStringList extra = sorted(members - it.value() - claims.heldByOthersIn(id, tenant.meta.name));
            !extra.isEmpty()) {
            problems.append(
                finding("drift.members-extra", tenant,
                        Tr::tr("%1 holds %2, which the tenant does not list.").arg(id.title(), listed(extra)), extra));
        }
    }
    return problems;
}

Problems compareWithNamespaces(const Snapshot &snapshot, const tapms::Tenant &tenant)
{
    QStringList missing = tenant.spec.childNamespaces() << tenant.spec.tenantName;
    missing.removeIf([&snapshot](const QString &ns) { return snapshot.namespaces->find(ns) != nullptr; });
    if (missing.isEmpty())
        return {};
    return {
        finding("drift.namespace-missing", tenant,
                Tr::tr("The tenant lacks its namespace(s) %1.", nullptr, int(missing.size())).arg(listed(missing)))};
}

} // namespace

Problems examine(const Snapshot &snapshot)
{
    Problems problems;
    const Claims claims(snapshot.tenants);
    for (const tapms::Tenant &tenant : snapshot.tenants.value) {
        problems += checkTenant(snapshot, claims, tenant.meta.name, tenant.manifest());
        // While TAPMS is at work, differences are to be expected.
        if (!tenant.unsettled().isEmpty())
            continue;
        if (snapshot.hsm.isLive())
            problems += compareWithHsm(snapshot, claims, tenant);
        if (snapshot.namespaces.isLive())
            problems += compareWithNamespaces(snapshot, tenant);
    }
    return problems;
}

QStringList nodesOutOfStep(const Snapshot &snapshot, const slurm::Cluster &cluster)
{
    const hsm::Nodes &nodes = snapshot.hsm->nodes;
    NameSet grouped = snapshot.hsm->groups.value(hsm::GroupId::group(cluster.hsmGroup)).members;
    NameSet configured;
    for (const QString &name : cluster.nodes) {
        const hsm::Node *node = nodes.findByNid(QStringView(name).mid(3).toLongLong());
        if (node && node->nidName() == name)
            configured.insert(node->xname);
    }
    NameSet differing = (grouped | configured) - (grouped & configured);
    differing.removeIf(
        [&nodes](const QString &xname) { return !nodes.find(xname) || nodes.find(xname)->role != u"Compute"; });
    return sorted(differing);
}

Health healthOf(const Snapshot &snapshot, const tapms::Tenant &tenant, const Problems &problems)
{
    if (hasErrors(problems))
        return Health::Faulty;
    if (!tenant.unsettled().isEmpty())
        return Health::Settling;
    if (!problems.isEmpty())
        return Health::Warning;
    return snapshot.hsm.isLive() && snapshot.namespaces.isLive() && snapshot.tenants.isLive() ? Health::Verified
                                                                                              : Health::Unconfirmed;
}

} // namespace tenure::site
