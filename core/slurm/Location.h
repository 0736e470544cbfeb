#pragma once

#include "kube/Resource.h"

namespace tenure::slurm {

constexpr QLatin1String operatorNamespace("slurm-operator");
constexpr QLatin1String primaryNamespace("user");

/// One namespaced object.
struct ObjectName {
    QString ns;
    QString name;

    QString key() const { return ns + u'/' + name; }
    static ObjectName fromKey(const QString &key) { return {key.section(u'/', 0, 0), key.section(u'/', 1)}; }
};

/// Where CSM keeps the objects of one Slurm cluster.
struct Location {
    static Location fromJson(const QJsonValue &json);
    QJsonObject toJson() const;

    ObjectName templates() const { return {operatorNamespace, name + "-config-templates"}; }
    ObjectName generated() const { return {ns, primary ? "slurm-map" : name + "-slurm-conf"}; }
    /// The ConfigMap that people edit.
    ObjectName edited() const { return hasTemplates ? templates() : generated(); }
    ObjectName job() const { return {operatorNamespace, name + "-slurm-config"}; }
    /// The Deployments of a daemon such as "slurmctld": the main one and its backup.
    QStringList deployments(const QString &daemon) const;

    /// How the names of all its Deployments and pods begin.
    QString prefix() const { return primary ? "slurm" : name + "-slurm"; }
    bool operator==(const Location &) const = default;

    QString name;
    QString ns;
    bool primary = false;
    bool hasTemplates = false;
};

/// The order in which the API server stored objects. Kubernetes calls the value opaque, but etcd counts it up.
qint64 revisionOf(const QString &resourceVersion);

} // namespace tenure::slurm
