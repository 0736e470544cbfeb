#pragma once

#include "sandbox/common/Api.h"

namespace tenure::sandbox {

/// A type of object that the API server serves.
struct ApiType {
    QString apiVersion() const { return group.isEmpty() ? version : group + u'/' + version; }
    /// As in "roles.rbac.authorization.k8s.io".
    QString id() const { return qualified(plural, group); }
    /// As in "/v1, Kind=Secret".
    QString kindText() const { return group + u'/' + version + ", Kind=" + kind; }
    static QString qualified(const QString &name, const QString &apiGroup);

    QString group;
    QString version;
    QString plural;
    QString singular;
    QString kind;
    bool namespaced = false;
};

/// Finds types by the names that an HNCConfiguration gives them.
class Discovery
{
public:
    explicit Discovery(kube::Client &client) : m_client(client) {}

    /// `resource` is a plural or a singular; an empty group matches any. Only a namespaced type is found.
    Task<Result<ApiType>> resolve(QString group, QString resource);

private:
    Task<> refresh();

    kube::Client &m_client;
    QList<ApiType> m_types;
};

} // namespace tenure::sandbox
