#pragma once

#include "Render.h"
#include "Scheduling.h"
#include "base/Edit.h"
#include "kube/Store.h"

namespace tenure::landlord {

/// What a cluster has of the things that tenants are made of. Cheap to copy.
///
/// It is loading until every kind has been asked for, and then as available as the namespaces are.
struct Cluster : Availability {
    kube::Collection<Object> of(Kind kind) const { return objects.value(kind); }
    std::optional<Object> find(Kind kind, const QString &key) const;
    QList<Object> inNamespace(Kind kind, const QString &ns) const;
    /// In the version that the cluster serves.
    kube::Resource resource(Kind kind) const;
    Features features() const;

    QMap<Kind, kube::Collection<Object>> objects;
    QMap<Kind, QString> versions;
    kube::Collection<Node> nodes;
};

/// The objects that Tenure makes for one values file, as the target of edits. Its value holds the record of
/// each tenant by name, or is null if there are none.
Target objectsTarget(const QString &identity);
bool isObjectsTarget(const Target &target);
QJsonValue recordsOf(const QList<Tenant> &tenants);
QJsonValue appliedRecords(const Cluster &cluster, const QString &identity);

/// Keeps a Cluster current, once it is started.
class ClusterStore : public QObject
{
    Q_OBJECT

public:
    explicit ClusterStore(kube::Client &client);

    /// Starting again looks for custom resources that were not installed before.
    void start(kube::Watcher::Mode mode);
    Cluster current() const;

signals:
    void changed();

private:
    Task<> discover(Kind kind, kube::Watcher::Mode mode);

    kube::Client &m_client;
    std::map<Kind, kube::Store<Object>> m_objects;
    kube::Store<Node> m_nodes;
    QMap<Kind, QString> m_versions; ///< Of those that are started.
};

} // namespace tenure::landlord
