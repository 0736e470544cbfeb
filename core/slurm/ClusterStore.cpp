#include "ClusterStore.h"

#include "ConfigMap.h"
#include "Manifest.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "kube/Store.h"
#include "slurmconf/Rewrite.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tenure::slurm {
namespace {

/// Leaves out the namespaces where CSM keeps hundreds of objects, and never Slurm's.
QString outsideSystemNamespaces()
{
    QStringList terms;
    for (const char *ns :
         {"argo", "cert-manager", "ceph-cephfs", "ceph-rbd", "istio-system", "kube-system", "kyverno", "loftsman",
          "nexus", "opa", "operators", "services", "sma", "spire", "sysmgmt-health", "vault", "velero"})
        terms.append(QString("metadata.namespace!=") + ns);
    return terms.join(u',');
}

/// A ConfigMap of Slurm's, with what is worked out of it off the GUI thread.
struct ParsedMap {
    static std::optional<ParsedMap> read(JsonView object)
    {
        const kube::Meta meta = kube::Meta::read(object);
        const bool isTemplate = meta.ns == operatorNamespace && meta.name.endsWith("-config-templates");
        const bool isPrimary = meta.ns == primaryNamespace && meta.name == "slurm-map";
        if (!isTemplate && !isPrimary && !meta.name.endsWith("-slurm-conf"))
            return std::nullopt;
        ParsedMap parsed{.map = ConfigMap::read(object)};
        if (isTemplate)
            return parsed;
        const Config config = Config::of(parsed.map.files);
        parsed.nodes = config.nodeNames();
        parsed.nodes.remove(standInNode);
        parsed.vnis = config.option("SwitchParameters", "vnis");
        static const QRegularExpression address(R"(\b\d+\.\d+\.\d+\.\d+\b)");
        for (const char *key : {"SlurmctldHost", "AccountingStorageHost", "AccountingStorageBackupHost"}) {
            for (const QRegularExpressionMatch &match : address.globalMatch(config.globals.value(key)))
                parsed.addresses.append(match.captured());
        }
        return parsed;
    }

    bool operator==(const ParsedMap &) const = default;

    ConfigMap map;
    QSet<QString> nodes;
    QString vnis;
    QStringList addresses;
};

std::optional<Cluster> readSlurmCluster(JsonView object)
{
    const kube::Meta meta = kube::Meta::read(object);
    const QJsonObject manifest = cleanManifest(object.toObject());
    return Cluster{.name = meta.name,
                   .ns = meta.ns,
                   .tenant = object["spec"]["tapmsTenantName"].text(),
                   .hsmGroup = object["spec"]["config"]["hsmGroup"].text().toLower(),
                   .manifest = manifest,
                   .addresses = addressesOf(manifest).values()};
}

std::optional<Readiness> readSlurmDeployment(JsonView object)
{
    if (!object["metadata"]["name"].text().contains("slurm"))
        return std::nullopt;
    return Readiness{int(object["status"]["readyReplicas"].integer()), int(object["spec"]["replicas"].integer())};
}

} // namespace

struct ClusterStore::Sources {
    explicit Sources(kube::Client &client)
        : clusters(client, readSlurmCluster), maps(client), deployments(client, readSlurmDeployment)
    {
    }

    Cluster completed(Cluster cluster) const
    {
        Location location = cluster.location();
        location.hasTemplates = !cluster.primary && maps.current()->contains(location.templates().key());
        cluster.layout = location.hasTemplates ? Cluster::Layout::Templates : Cluster::Layout::Direct;

        const ConfigMap edited = maps.current()->value(location.edited().key()).map;
        cluster.files = edited.files;
        cluster.filesRevision = revisionOf(edited.meta.resourceVersion);
        cluster.unfinished = edited.notes.value(rolloutNote);
        if (edited.notes.contains(faultsNote)) {
            const auto faults = JsonText::parse(edited.notes[faultsNote].toUtf8());
            cluster.faults = faults ? faults->root().textMap() : QMap<QString, QString>();
        }

        const ParsedMap generated = maps.current()->value(location.generated().key());
        cluster.generated = generated.map.files;
        cluster.generatedRevision = revisionOf(generated.map.meta.resourceVersion);
        cluster.nodes = generated.nodes;
        cluster.vnis = generated.vnis;
        if (cluster.primary)
            cluster.addresses = generated.addresses;

        const QString prefix = cluster.ns + u'/' + location.prefix();
        const QMap<QString, Readiness> &all = deployments.current().value;
        for (auto it = all.lowerBound(prefix); it != all.cend() && it.key().startsWith(prefix); ++it)
            cluster.deployments.insert(ObjectName::fromKey(it.key()).name, *it);
        return cluster;
    }

    kube::Store<Cluster> clusters;
    kube::Store<ParsedMap> maps;
    kube::Store<Readiness> deployments;
};

ClusterStore::ClusterStore(kube::Client &client) : m_client(client), m_sources(std::make_unique<Sources>(client))
{
    for (kube::Watcher *watcher :
         std::array<kube::Watcher *, 3>{&m_sources->clusters, &m_sources->maps, &m_sources->deployments})
        connect(watcher, &kube::Watcher::changed, this, &ClusterStore::rebuild);
}

ClusterStore::~ClusterStore() = default;

void ClusterStore::start(kube::Watcher::Mode mode)
{
    const QString everywhere = ",metadata.name!=kube-root-ca.crt,metadata.name!=istio-ca-root-cert";
    m_sources->maps.start(kube::Resource("v1", "configmaps").withFields(outsideSystemNamespaces() + everywhere), mode);
    if (mode == kube::Watcher::Mode::Follow)
        m_sources->deployments.start(kube::Resource("apps/v1", "deployments").withFields(outsideSystemNamespaces()));
    discover(mode);
}

Task<> ClusterStore::discover(kube::Watcher::Mode mode)
{
    for (;;) {
        const auto version = co_await m_client.preferredVersion(apiGroup);
        if (version.failedWith(Error::Kind::Cancelled))
            co_return;
        if (version) {
            m_sources->clusters.start(kube::Resource(*version, "slurmclusters"), mode);
            co_return;
        }
        m_sources->clusters.fail(version.error());
        if (mode == kube::Watcher::Mode::Once)
            co_return;
        const std::chrono::seconds pause(version.failedWith(Error::Kind::Unreachable) ? 2 : 30);
        if (const Status slept = co_await m_client.scope().sleep(pause); !slept)
            co_return;
    }
}

void ClusterStore::setRelease(const QString &cluster, Release release)
{
    if (release.isKnown() && assignIfDifferent(m_releases[cluster], release))
        rebuild();
}

void ClusterStore::rebuild()
{
    const kube::Collection<Cluster> &resources = m_sources->clusters.current();
    const Availability &maps = m_sources->maps.current();
    if (resources.isLoading() || maps.isLoading())
        return;

    Clusters next;
    const auto add = [&](Cluster cluster) {
        if (next->contains(cluster.name))
            cluster.name = cluster.ns + u'/' + cluster.name;
        cluster.release = m_releases.value(cluster.name);
        next.value.insert(cluster.name, m_sources->completed(cluster));
    };
    const Cluster primary{.name = primaryName, .ns = primaryNamespace, .primary = true};
    if (m_sources->maps.current()->contains(primary.location().generated().key()))
        add(primary);
    for (const Cluster &cluster : resources.value)
        add(cluster);

    Availability &availability = next;
    if (resources.isAbsent() && next->isEmpty() && maps.state != Availability::State::Failed)
        availability.fail(
            {Error::Kind::NotFound, Tr::tr("This site has neither the Slurm operator nor a Slurm of its own.")});
    else if (resources.isLive() || resources.isAbsent() || !maps.hasValue())
        availability = maps;
    else
        availability = resources;

    if (availability == m_current && next.value == m_current.value)
        return;
    m_current = next;
    emit changed();
}

} // namespace tenure::slurm
