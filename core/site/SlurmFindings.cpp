#include "SlurmFindings.h"

#include "base/Tr.h"
#include "slurm/Controller.h"
#include "slurm/Footprint.h"

namespace tenure::site {
namespace {

Fix rolloutFix(const QString &label, const slurm::Cluster &cluster)
{
    return {label, {{slurm::rolloutTarget(cluster.name), {}, QJsonObject()}}};
}

} // namespace

QStringList nodesOutOfStep(const Snapshot &snapshot, const slurm::Cluster &cluster)
{
    const hsm::Nodes &nodes = snapshot.hsm->nodes;
    NameSet grouped = toSet(snapshot.hsm->groups.value(hsm::GroupId::group(cluster.hsmGroup)).members);
    NameSet configured;
    for (const QString &name : cluster.nodes) {
        if (const hsm::Node *node = nodes.findByNidName(name))
            configured.insert(node->xname);
    }
    NameSet differing = (grouped | configured) - (grouped & configured);
    differing.removeIf(
        [&nodes](const QString &xname) { return !nodes.find(xname) || nodes.find(xname)->role != u"Compute"; });
    return sorted(differing);
}

Problems examineSlurm(const Snapshot &snapshot)
{
    Problems problems = slurm::checkFootprints(slurm::footprintsOf(snapshot.slurm));
    for (const slurm::Cluster &cluster : snapshot.slurm.value) {
        const tapms::Tenant *tenant = snapshot.tenant(cluster.tenant);
        if (!tenant || !tenant->unsettled().isEmpty() || !snapshot.hsm.isLive() || cluster.generated.isEmpty())
            continue;
        // Where HSM itself has drifted from the tenant, regenerating would spread the fault.
        const NameSet inTenant = toSet(tenant->spec.xnames());
        const NameSet inGroup = toSet(snapshot.hsm->groups.value(hsm::GroupId::group(cluster.hsmGroup)).members);
        QStringList xnames = nodesOutOfStep(snapshot, cluster);
        xnames.removeIf([&](const QString &xname) { return inTenant.contains(xname) != inGroup.contains(xname); });
        if (xnames.isEmpty())
            continue;
        problems.append({.code = "drift.slurm-nodes",
                         .message = Tr::tr("Slurm cluster %1 and tenant %2 differ in %3.")
                                        .arg(cluster.name, cluster.tenant, listed(xnames)),
                         .place = {.target = slurm::clusterTarget(cluster.name)},
                         .xnames = xnames,
                         .fix = rolloutFix(Tr::tr("Regenerate"), cluster)});
    }
    return problems;
}

Task<Problems> probeController(kube::Client &client, slurm::Cluster cluster, slurm::KnownReleases &releases)
{
    const auto controller = co_await slurm::Controller::find(client, cluster.location());
    Result<QMap<QString, QString>> settings = Error();
    if (controller)
        settings = co_await controller->settings();
    else
        settings = controller.error();
    if (settings)
        releases.insert(controller->instance(), settings->value("SLURM_VERSION"));

    Problem problem{.place = {.target = slurm::clusterTarget(cluster.name)}};
    if (!settings) {
        if (settings.failedWith(Error::Kind::Forbidden) || settings.failedWith(Error::Kind::Cancelled))
            co_return Problems();
        problem.code = "slurm.controller-down";
        problem.message =
            Tr::tr("The controller of Slurm cluster %1 is down. %2").arg(cluster.name, settings.error().summary);
    } else if (settings->value("HASH_VAL").startsWith("Different")) {
        problem.code = "slurm.not-loaded";
        problem.message =
            Tr::tr("The controller of Slurm cluster %1 has not loaded its present files.").arg(cluster.name);
        problem.fix = rolloutFix(Tr::tr("Roll Them Out"), cluster);
    } else {
        co_return Problems();
    }
    co_return Problems(1, problem);
}

} // namespace tenure::site
