#include "Doctor.h"

#include "Identity.h"
#include "TenantFindings.h"
#include "base/Tr.h"
#include "hnc/Checks.h"
#include "yunikorn/Planner.h"

namespace tenure::site {

Problems examine(const Snapshot &snapshot)
{
    // Against another system's HSM, everything would look like drift.
    if (Problems mismatch = checkIdentity(snapshot); !mismatch.isEmpty())
        return mismatch;
    Problems problems = examineTenants(snapshot, QDateTime::currentDateTimeUtc());
    problems += hnc::examine(snapshot.hncState());
    problems += yunikorn::examine(snapshot.queues);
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
