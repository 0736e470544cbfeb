#include "Cluster.h"

#include <QJsonDocument>

namespace tenure::landlord {
namespace {

constexpr auto objectsKind = "landlord-objects";

/// Without what changes all the time, and decides nothing.
Object readObjectOf(Kind kind, JsonView view)
{
    QJsonObject json = view.toObject();
    QJsonObject metadata = json["metadata"].toObject();
    for (const char *key : {"managedFields", "resourceVersion", "generation"})
        metadata.remove(key);
    json["metadata"] = metadata;
    json.remove("status");
    return {kind, json};
}

} // namespace

std::optional<Object> Cluster::find(Kind kind, const QString &key) const
{
    const QMap<QString, Object> all = of(kind).value;
    return all.contains(key) ? std::optional(all[key]) : std::nullopt;
}

QList<Object> Cluster::inNamespace(Kind kind, const QString &ns) const
{
    const QMap<QString, Object> all = of(kind).value;
    const QString prefix = ns + u'/';
    QList<Object> found;
    for (auto it = all.lowerBound(prefix); it != all.end() && it.key().startsWith(prefix); ++it)
        found.append(*it);
    return found;
}

kube::Resource Cluster::resource(Kind kind) const
{
    return {versions.value(kind, infoOf(kind).apiVersion), infoOf(kind).plural};
}

Features Cluster::features() const
{
    const auto has = [this](Kind kind) { return !of(kind).isAbsent(); };
    return {has(Kind::GitRepository) && has(Kind::Kustomization), has(Kind::Assign), has(Kind::Policy)};
}

Target objectsTarget(const QString &identity)
{
    return {objectsKind, identity, {}};
}

bool isObjectsTarget(const Target &target)
{
    return target.kind == objectsKind;
}

QJsonValue recordsOf(const QList<Tenant> &tenants)
{
    QJsonObject records;
    for (const Tenant &tenant : tenants)
        records.insert(tenant.name, tenant.record());
    return records.isEmpty() ? QJsonValue() : records;
}

QJsonValue appliedRecords(const Cluster &cluster, const QString &identity)
{
    QJsonObject records;
    const kube::Collection<Object> namespaces = cluster.of(Kind::Namespace);
    for (const Object &ns : namespaces.value) {
        if (ns.belongsTo(identity))
            records.insert(ns.name(), QJsonDocument::fromJson(ns.note(recordNote).toUtf8()).object());
    }
    return records.isEmpty() ? QJsonValue() : records;
}

ClusterStore::ClusterStore(kube::Client &client) : m_client(client), m_nodes(client)
{
    connect(&m_nodes, &kube::Watcher::changed, this, &ClusterStore::changed);
}

void ClusterStore::start(kube::Watcher::Mode mode)
{
    if (m_objects.empty())
        m_nodes.start({"v1", "nodes"}, mode);
    for (const KindInfo &info : kinds()) {
        const auto [store, isNew] =
            m_objects.try_emplace(info.kind, m_client, std::bind_front(readObjectOf, info.kind));
        if (isNew)
            connect(&store->second, &kube::Watcher::changed, this, &ClusterStore::changed);
        if (info.isCustom && !m_versions.contains(info.kind)) {
            discover(info.kind, mode);
        } else if (isNew) {
            const kube::Resource resource(info.apiVersion, info.plural);
            const QString onlyFlux = QString("metadata.name=") + fluxAccount;
            store->second.start(info.kind == Kind::ServiceAccount ? resource.withFields(onlyFlux) : resource, mode);
        }
    }
}

Task<> ClusterStore::discover(Kind kind, kube::Watcher::Mode mode)
{
    const QString group = infoOf(kind).group();
    const auto version = co_await m_client.preferredVersion(group);
    if (version.failedWith(Error::Kind::Cancelled) || m_versions.contains(kind))
        co_return;
    if (!version) {
        m_objects.at(kind).fail(version.error());
        co_return;
    }
    m_versions.insert(kind, *version);
    m_objects.at(kind).start({*version, infoOf(kind).plural}, mode);
}

Cluster ClusterStore::current() const
{
    Cluster cluster{{}, {}, m_versions, m_nodes.current()};
    for (const auto &[kind, store] : m_objects)
        cluster.objects.insert(kind, store.current());
    if (!cluster.nodes.isLoading() && std::ranges::none_of(cluster.objects, &Availability::isLoading))
        static_cast<Availability &>(cluster) = cluster.of(Kind::Namespace);
    return cluster;
}

} // namespace tenure::landlord
