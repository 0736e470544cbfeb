#pragma once

#include "Resource.h"
#include "net/HttpClient.h"

namespace tenure::kube {

class Reach;

/// Single requests to the API server. Large collections belong in a Store.
///
/// A webhook's denial is Refused, whatever its HTTP status; only a stale resourceVersion is Outdated.
class Client
{
public:
    Client(Scope &scope, net::Endpoint endpoint) : m_http(scope, std::move(endpoint)) {}

    Task<Result<QJsonObject>> get(Resource resource, QString name);
    Task<Result<QList<QJsonObject>>> list(Resource resource);
    Task<Result<QJsonObject>> create(Resource resource, QJsonObject object);
    /// Sends a merge patch. Only a `metadata.resourceVersion` in it guards against other writers.
    Task<Result<QJsonObject>> patch(Resource resource, QString name, QJsonObject changes);
    /// Deletes the object if it still has this uid. `propagation` is "Background" or "Foreground".
    Task<Status> remove(Resource resource, QString name, QString uid, QString propagation = "Background");

    /// The "group/version" that the server prefers; NotFound if it does not serve the group.
    Task<Result<QString>> preferredVersion(QString group);
    /// The `username` and `groups` that the server knows the user by. NotFound before Kubernetes 1.28.
    Task<Result<QJsonObject>> whoAmI();
    /// Whether RBAC gives the user the right. Admission may still refuse.
    Task<Result<bool>> allows(Right right);
    /// The last lines of a container's log. `container` may be empty for a pod that has one.
    Task<Result<QString>> log(QString ns, QString pod, QString container, int lines);

    /// Any other request, giving the body of a successful answer.
    Task<Result<QByteArray>> send(net::Request request);
    Task<Result<QJsonObject>> sendForObject(net::Request request);

    /// The Error for a failed answer, or for a Status that arrived inside a watch.
    Error refusal(int status, const QByteArray &body) const;

    /// Where stores turn when they may not list a whole collection. May be null; outlives them if not.
    Reach *reach() const { return m_reach; }
    void setReach(Reach *reach) { m_reach = reach; }

    net::HttpClient &http() { return m_http; }
    Scope &scope() const { return m_http.scope(); }

private:
    net::HttpClient m_http;
    Reach *m_reach = nullptr;
};

/// The request for one page of a list. `next` is the last page's `continue`, or empty for the first.
net::Request pageRequest(const Resource &resource, const QString &next, bool fromCache = false);

/// `changes`, to be applied only while the object is still as `current` was read.
QJsonObject guarded(QJsonObject changes, const QJsonObject &current);

} // namespace tenure::kube
