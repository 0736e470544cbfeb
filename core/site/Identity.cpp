#include "Identity.h"

#include "base/Tr.h"

namespace tenure::site {
namespace {

/// Why the two are different systems, or nothing.
QString evidenceOfTwoSystems(const Snapshot &snapshot)
{
    int listedNodes = 0;
    int knownNodes = 0;
    for (const tapms::Tenant &tenant : snapshot.tenants.value) {
        // TAPMS has found these nodes in its own HSM.
        for (const QString &xname : tenant.status.xnames()) {
            ++listedNodes;
            knownNodes += snapshot.hsm->nodes.find(xname) ? 1 : 0;
        }
    }
    if (listedNodes > 1 && knownNodes == 0)
        return Tr::tr("HSM knows none of the %n node(s) of the cluster's tenants", nullptr, listedNodes);

    QStringList strangers;
    for (const hsm::Group &group : snapshot.hsm->groups) {
        if (std::ranges::any_of(group.tags, [&snapshot](const QString &tag) { return snapshot.tenant(tag); }))
            return {};
        if (group.isTenantExclusive())
            strangers += group.tags;
    }
    strangers.removeDuplicates();
    if (listedNodes == 0 || strangers.size() < 2 || snapshot.tenants.isPartial)
        return {};
    return Tr::tr("HSM has a group for none of the cluster's tenants, but has groups for %1").arg(listed(strangers, 3));
}

} // namespace

Problems checkIdentity(const Snapshot &snapshot)
{
    const QString evidence =
        snapshot.tenants.hasValue() && snapshot.hsm.hasValue() ? evidenceOfTwoSystems(snapshot) : QString();
    if (evidence.isEmpty())
        return {};
    return {{.code = "site.mismatch",
             .message = Tr::tr("The gateway and the cluster are different systems: %1. Tenure changes nothing until "
                               "you name this cluster's own gateway.")
                            .arg(evidence)}};
}

} // namespace tenure::site
