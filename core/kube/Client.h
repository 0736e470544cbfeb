#pragma once

#include "Resource.h"
#include "net/HttpClient.h"

namespace tenure::kube {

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
    /// The last lines of a container's log. `container` may be empty for a pod that has one.
    Task<Result<QString>> log(QString ns, QString pod, QString container, int lines);

    /// Any other request, giving the body of a successful answer.
    Task<Result<QByteArray>> send(net::Request request);
    Task<Result<QJsonObject>> sendForObject(net::Request request);

    /// The Error for a failed answer, or for a Status that arrived inside a watch.
    Error refusal(int status, const QByteArray &body) const;

    net::HttpClient &http() { return m_http; }
    Scope &scope() const { return m_http.scope(); }

private:
    net::HttpClient m_http;
};

/// `changes`, to be applied only while the object is still as `current` was read.
QJsonObject guarded(QJsonObject changes, const QJsonObject &current);

} // namespace tenure::kube
