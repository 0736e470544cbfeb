#include "Client.h"

#include "base/Tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tenure::kube {

Task<Result<QByteArray>> Client::send(net::Request request)
{
    const auto response = co_await m_http.send(request);
    if (!response)
        co_return response.error();
    if (!response->ok())
        co_return refusal(response->status, response->body);
    co_return response->body;
}

Task<Result<QJsonObject>> Client::sendForObject(net::Request request)
{
    const auto body = co_await send(request);
    if (!body)
        co_return body.error();
    const QJsonDocument document = QJsonDocument::fromJson(*body);
    if (!document.isObject())
        co_return m_http.refusal(502, Tr::tr("its answer is not JSON"));
    co_return document.object();
}

Task<Result<QJsonObject>> Client::get(Resource resource, QString name)
{
    net::Request request("GET", resource.path(name));
    request.accept = resource.accept("PartialObjectMetadata");
    return sendForObject(request);
}

Task<Result<QList<QJsonObject>>> Client::list(Resource resource)
{
    QList<QJsonObject> objects;
    QString next;
    for (bool mayStartOver = true;;) {
        const net::Request request = pageRequest(resource, next);
        const auto reply = co_await sendForObject(request);
        if (reply.failedWith(Error::Kind::Outdated) && std::exchange(mayStartOver, false)) {
            objects.clear();
            next.clear();
            continue;
        }
        if (!reply)
            co_return reply.error();
        const QJsonArray items = reply->value("items").toArray();
        for (const auto &item : items)
            objects.append(item.toObject());
        next = reply->value("metadata")["continue"].toString();
        if (next.isEmpty())
            co_return objects;
    }
}

Task<Result<QJsonObject>> Client::create(Resource resource, QJsonObject object)
{
    return sendForObject({"POST", resource.path(), compactJson(object)});
}

Task<Result<QJsonObject>> Client::patch(Resource resource, QString name, QJsonObject changes)
{
    return sendForObject({"PATCH", resource.path(name), compactJson(changes), "application/merge-patch+json"});
}

Task<Status> Client::remove(Resource resource, QString name, QString uid, QString propagation)
{
    const QJsonObject options{{"preconditions", QJsonObject{{"uid", uid}}}, {"propagationPolicy", propagation}};
    const net::Request request("DELETE", resource.path(name), compactJson(options));
    const auto reply = co_await send(request);
    co_return statusOf(reply);
}

Task<Result<QString>> Client::preferredVersion(QString group)
{
    const net::Request request("GET", "/apis/" + group);
    const auto reply = co_await sendForObject(request);
    if (!reply)
        co_return reply.error();
    co_return reply->value("preferredVersion")["groupVersion"].toString();
}

Task<Result<QJsonObject>> Client::whoAmI()
{
    const Resource reviews("authentication.k8s.io/v1", "selfsubjectreviews");
    const QJsonObject review{{"kind", "SelfSubjectReview"}};
    const auto reply = co_await create(reviews, review);
    if (!reply)
        co_return reply.error();
    co_return reply->value("status")["userInfo"].toObject();
}

Task<Result<bool>> Client::allows(Right right)
{
    const QJsonObject attributes{{"verb", right.verb},    {"group", right.group}, {"resource", right.plural},
                                 {"namespace", right.ns}, {"name", right.object}, {"subresource", right.subresource}};
    const QJsonObject review{{"spec", QJsonObject{{"resourceAttributes", attributes}}}};
    const Resource reviews("authorization.k8s.io/v1", "selfsubjectaccessreviews");
    const auto reply = co_await create(reviews, review);
    if (!reply)
        co_return reply.error();
    co_return reply->value("status")["allowed"].toBool();
}

Task<Result<QString>> Client::log(QString ns, QString pod, QString container, int lines)
{
    const QString query = QString("?tailLines=%1&container=%2").arg(QString::number(lines), net::encoded(container));
    net::Request request("GET", Resource("v1", "pods").in(ns).path(pod + "/log") + query);
    request.accept = "*/*";
    const auto body = co_await send(request);
    if (!body)
        co_return body.error();
    co_return QString::fromUtf8(*body);
}

Error Client::refusal(int status, const QByteArray &body) const
{
    const QJsonObject reply = QJsonDocument::fromJson(body).object();
    const QString message = reply["message"].toString();

    static const QRegularExpression denial(R"re(^admission webhook "([^"]+)" denied the request: (.*?)\.?$)re",
                                           QRegularExpression::DotMatchesEverythingOption);
    if (const auto denied = denial.match(message); denied.hasMatch()) {
        return {Error::Kind::Refused,
                Tr::tr("The cluster's webhook %1 refused the change: %2.").arg(denied.captured(1), denied.captured(2)),
                Tr::tr("Remove that cause, or edit the change, and apply it again.")};
    }
    Error error = m_http.refusal(status, message);
    if (status == 410 || (status == 409 && reply["reason"] == "Conflict"))
        error.kind = Error::Kind::Outdated;
    else if (status == 409)
        error.kind = Error::Kind::Conflict;
    if (message.contains("failed calling webhook"))
        error.advice = Tr::tr("The operator behind that webhook is down; try again when it runs.");
    return error;
}

net::Request pageRequest(const Resource &resource, const QString &next, bool fromCache)
{
    // Ten times kubectl's, since each page costs a round trip through the tunnel.
    QString query = "limit=5000";
    if (!next.isEmpty())
        query += "&continue=" + net::encoded(next);
    else if (fromCache)
        query += "&resourceVersion=0";
    net::Request request("GET", resource.listPath(query));
    request.accept = resource.accept("PartialObjectMetadataList");
    return request;
}

QJsonObject guarded(QJsonObject changes, const QJsonObject &current)
{
    QJsonObject metadata = changes.value("metadata").toObject();
    metadata["resourceVersion"] = current.value("metadata")["resourceVersion"];
    changes["metadata"] = metadata;
    return changes;
}

} // namespace tenure::kube
