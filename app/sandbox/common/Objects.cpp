#include "Objects.h"

#include <QDeadlineTimer>

namespace tenure::sandbox {
namespace {

std::optional<QJsonObject> readWithoutManagers(JsonView view)
{
    QJsonObject object = view.toObject();
    put(object, "metadata.managedFields", QJsonValue::Undefined);
    return object;
}

} // namespace

Objects::Objects(kube::Client &client, kube::Resource resource)
    : Store(client, &readWithoutManagers), m_api(client), m_resource(std::move(resource))
{
}

QJsonObject Objects::find(const QString &ns, const QString &name) const
{
    return all().value(ns.isEmpty() ? name : ns + u'/' + name);
}

QList<QJsonObject> Objects::in(const QString &ns) const
{
    // '0' is the character after '/'.
    return {all().lowerBound(ns + u'/'), all().lowerBound(ns + u'0')};
}

Task<Status> Objects::write(QByteArray method, QJsonObject object)
{
    const QString ns = namespaceOf(object);
    const QString name = nameOf(object);
    const QString basis = versionOf(object);
    const QString path = m_resource.in(ns).path(method == "POST" ? QString() : name);
    if (method == "DELETE")
        object = {{"preconditions", QJsonObject{{"uid", at(object, "metadata.uid")}}}};

    const ApiReply reply = co_await call(m_api, method, path, object);
    if (reply.status == 404 || reply.status == 409)
        co_return Error(Error::Kind::Outdated, reply.message());
    if (!reply.ok())
        co_return Error(reply.status == 422 ? Error::Kind::Invalid : Error::Kind::Failed, reply.message());
    if (method == "PUT" && versionOf(reply.body) == basis)
        co_return Ok();
    const QDeadlineTimer deadline(2000);
    const std::function<bool()> seen = [=, this] {
        return versionOf(find(ns, name)) != basis || deadline.hasExpired();
    };
    co_return co_await waitUntil(m_api.scope(), seen);
}

} // namespace tenure::sandbox
