#pragma once

#include "kube/Client.h"

namespace tenure::hnc {

/// A type of namespaced object that the API server serves.
struct ObjectType {
    static ObjectType fromJson(const QJsonValue &json);
    QJsonObject toJson() const;

    /// As kubectl names it: "secrets", "deployments.apps".
    QString id() const { return group.isEmpty() ? plural : plural + u'.' + group; }
    kube::Resource resource() const { return {group.isEmpty() ? version : group + u'/' + version, plural}; }
    /// Whether HNC takes a `group` and `resource` of its configuration for this type. It accepts the
    /// singular, any case, and no group.
    bool isNamedBy(const QString &entryGroup, const QString &entryResource) const;
    /// Whether HNC propagates it whatever its configuration says.
    bool isEnforced() const;
    bool operator==(const ObjectType &) const = default;

    QString group;
    QString version; ///< Empty for a type that the server does not serve.
    QString plural;
    QString kind;
};

/// The types whose objects can be listed and deleted: the core group's first, then in the server's order.
/// A group that does not answer is left out.
Task<Result<QList<ObjectType>>> discoverTypes(kube::Client &client);

} // namespace tenure::hnc
