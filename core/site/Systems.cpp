#include "Systems.h"

#include "Rights.h"
#include "base/Tr.h"

namespace tenure::site {
namespace {

/// How to find a system on the cluster, and the collection that stands for changing it.
struct Trace {
    QString name;
    QString group;      ///< Empty for one without an API of its own, which `objects` then give away.
    QString deployment; ///< Its image's tag is the release.
    kube::Resource objects;
};

QString releaseIn(const QJsonObject &deployment)
{
    const QJsonArray containers = deployment["spec"]["template"]["spec"]["containers"].toArray();
    for (const auto &item : containers) {
        const QJsonValue container = item;
        const QString image = container["image"].toString().section(u'/', -1).section(u'@', 0, 0);
        if (!image.startsWith("kube-rbac-proxy"))
            return image.section(u':', 1).remove("scheduler-");
    }
    return {};
}

Task<QString> describeRights(Site *site, kube::Resource objects)
{
    const QList<kube::Right> whole{{"patch", objects}, {"list", objects}};
    const QList<kube::Right> lacking = co_await site->rights().missing(whole);
    if (lacking.isEmpty())
        co_return Tr::tr("Read and change");
    if (lacking.last().verb != u"list")
        co_return Tr::tr("Read only");

    const Snapshot snapshot = site->snapshot();
    if (objects.plural() == u"tenants" && snapshot.tenants.isPartial)
        co_return Tr::tr("Read %1").arg(listed(snapshot.tenants->keys(), 3));
    if (!snapshot.namespaces.isPartial || !objects.ns().isEmpty())
        co_return Tr::tr("No access");
    const QStringList roots = snapshot.namespaces->roots();
    const QList<kube::Right> own{{"patch", objects.in(roots.value(0))}, {"list", objects.in(roots.value(0))}};
    const QList<kube::Right> lackingThere = co_await site->rights().missing(own);
    if (lackingThere.size() == own.size())
        co_return Tr::tr("No access");
    co_return (lackingThere.isEmpty() ? Tr::tr("Read and change in %1 and below") : Tr::tr("Read in %1 and below"))
        .arg(listed(roots, 3));
}

Task<Result<System>> findSystem(Site *site, Trace trace)
{
    System system{.name = trace.name};
    const Error absent(Error::Kind::NotFound, Tr::tr("Not installed"));
    const kube::Resource deployments = kube::Resource("apps/v1", "deployments").named(trace.deployment);
    const auto running = co_await site->kube().list(deployments);
    if (running && !running->isEmpty())
        system.version = releaseIn(running->first());

    Status found = Ok();
    if (trace.group.isEmpty()) {
        auto traces = running;
        if (!running || running->isEmpty())
            traces = co_await site->kube().list(trace.objects);
        found = traces && traces->isEmpty() ? absent : statusOf(traces);
        if (found)
            trace.objects = trace.objects.in(traces->constFirst()["metadata"]["namespace"].toString());
    } else {
        const auto version = co_await site->kube().preferredVersion(trace.group);
        found = statusOf(version);
        if (version)
            system.version = (system.version + u' ' + version->section(u'/', 1)).trimmed();
    }
    if (found.failedWith(Error::Kind::NotFound) || found.failedWith(Error::Kind::Forbidden)) {
        system.availability.fail(found.failedWith(Error::Kind::NotFound) ? absent : found.error());
        co_return system;
    }
    if (!found)
        co_return found.error();
    system.availability.succeed();
    system.rights = co_await describeRights(site, trace.objects);
    co_return system;
}

} // namespace

bool Systems::lacks(const QString &name) const
{
    const auto found = std::ranges::find(all, name, &System::name);
    return found != all.end() && found->availability.isAbsent();
}

Task<Result<Systems>> surveySystems(Site *site)
{
    const kube::Resource configMaps("v1", "configmaps");
    const QList<Trace> traces{
        {"HNC", hnc::anchorResource().group(), "hnc-controller-manager", hnc::anchorResource()},
        {"TAPMS", tapms::Api::group, "cray-tapms-operator", tapms::Api(QString(tapms::Api::group) + u'/').tenants()},
        {"Slurm", "wlm.hpe.com", "slurm-operator", configMaps},
        {"YuniKorn", {}, "yunikorn-scheduler", configMaps.named("yunikorn-configs").metadataOnly()}};
    const net::Request versionRequest("GET", "/version");
    const auto version = co_await site->kube().sendForObject(versionRequest);
    if (!version && !version.failedWith(Error::Kind::Forbidden))
        co_return version.error();

    Systems systems;
    const auto user = co_await site->kube().whoAmI();
    systems.user = user ? user->value("username").toString() : QString();
    System kubernetes{.name = "Kubernetes", .version = version ? version->value("gitVersion").toString() : QString()};
    kubernetes.availability.succeed();
    kubernetes.rights = co_await describeRights(site, configMaps);
    systems.all.append(kubernetes);
    for (const Trace &trace : traces) {
        auto system = co_await findSystem(site, trace);
        if (!system)
            co_return system.error();
        // A site's own Slurm runs without the operator.
        if (trace.name == u"Slurm" && system->availability.isAbsent() && !site->snapshot().slurm->isEmpty()) {
            system->availability.succeed();
            system->rights = co_await describeRights(site, configMaps);
        }
        systems.all.append(*system);
    }
    co_return systems;
}

QList<System> gatewaySystems(const Snapshot &snapshot)
{
    // The gateway cannot be asked what it would allow.
    const auto behindGateway = [](const char *name, const Availability &availability) {
        return availability.hasValue()
                   ? System{name, availability, "v2", Tr::tr("Read, and change if the gateway allows")}
                   : System{name, availability};
    };
    return {behindGateway("HSM", snapshot.hsm), behindGateway("BOS", snapshot.bos)};
}

} // namespace tenure::site
