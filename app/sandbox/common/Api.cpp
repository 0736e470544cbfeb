#include "Api.h"

#include "base/Tr.h"

#include <QJsonDocument>

namespace tenure::sandbox {
namespace {

using IndexedWork = std::function<Task<Status>(qsizetype)>;

Task<> workThrough(qsizetype *next, qsizetype count, const IndexedWork *work, Status *outcome)
{
    while (*next < count) {
        const qsizetype index = (*next)++;
        const Status done = co_await (*work)(index);
        if (!done)
            *outcome = done;
    }
}

Task<Status> createWithStatus(kube::Client &client, QJsonObject object)
{
    const kube::Resource collection = collectionOf(object);
    ApiReply reply = co_await call(client, "POST", collection.path(), object);
    if (reply.ok() && object.contains("status") && reply.body.value("status") != object.value("status")) {
        const QJsonObject patch{{"status", object.value("status")}};
        reply = co_await call(client, "PATCH", collection.path(nameOf(object) + "/status"), patch);
    }
    if (reply.ok() || reply.body.value("reason") == "AlreadyExists")
        co_return Ok();
    co_return Error(Error::Kind::Failed, Tr::tr("The API server did not create the %1 %2: %3.")
                                             .arg(textAt(object, "kind"), nameOf(object), reply.message()));
}

} // namespace

Task<ApiReply> call(kube::Client &client, QByteArray method, QString path, QJsonObject body)
{
    net::Request request(method, path);
    if (!body.isEmpty())
        request.body = compactJson(body);
    if (method == "PATCH")
        request.contentType = "application/merge-patch+json";
    const auto response = co_await client.http().send(request);
    ApiReply reply;
    if (response) {
        reply.status = response->status;
        reply.body = QJsonDocument::fromJson(response->body).object();
    } else {
        reply.body["message"] = response.error().summary;
    }
    co_return reply;
}

kube::Resource collectionOf(const QJsonObject &object)
{
    return kube::Resource(textAt(object, "apiVersion"), pluralOf(textAt(object, "kind"))).in(namespaceOf(object));
}

Task<Status> createAll(kube::Client &client, QList<QJsonObject> objects)
{
    return forEachIndex(objects.size(),
                        [&client, objects](qsizetype index) { return createWithStatus(client, objects[index]); });
}

Task<Status> forEachIndex(qsizetype count, IndexedWork work)
{
    constexpr qsizetype width = 48;
    qsizetype next = 0;
    Status outcome = Ok();
    std::vector<Task<>> workers;
    workers.reserve(width);
    for (qsizetype i = 0; i < std::min(count, width); ++i)
        workers.push_back(workThrough(&next, count, &work, &outcome));
    for (Task<> &worker : workers)
        co_await worker;
    co_return outcome;
}

Task<Status> waitUntil(Scope &scope, std::function<bool()> done)
{
    const std::chrono::milliseconds pause(20);
    while (!done()) {
        if (const Status slept = co_await scope.sleep(pause); !slept)
            co_return slept;
    }
    co_return Ok();
}

} // namespace tenure::sandbox
