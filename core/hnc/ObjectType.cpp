#include "ObjectType.h"

#include <QSet>

namespace tenure::hnc {
namespace {

QList<ObjectType> typesIn(const QJsonObject &list)
{
    const QString apiVersion = list["groupVersion"].toString();
    QList<ObjectType> types;
    for (const QJsonValue &resource : itemsOf(list["resources"])) {
        const QJsonArray verbs = resource["verbs"].toArray();
        if (resource["namespaced"].toBool() && verbs.contains("list") && verbs.contains("delete")) {
            types.append({apiVersion.section(u'/', -2, -2), apiVersion.section(u'/', -1), resource["name"].toString(),
                          resource["kind"].toString()});
        }
    }
    return types;
}

} // namespace

ObjectType ObjectType::fromJson(const QJsonValue &json)
{
    return {json["group"].toString(), json["version"].toString(), json["plural"].toString(), json["kind"].toString()};
}

QJsonObject ObjectType::toJson() const
{
    return {{"group", group}, {"version", version}, {"plural", plural}, {"kind", kind}};
}

bool ObjectType::isNamedBy(const QString &entryGroup, const QString &entryResource) const
{
    return (entryGroup.isEmpty() || entryGroup == group) && (entryResource.compare(plural, Qt::CaseInsensitive) == 0 ||
                                                             entryResource.compare(kind, Qt::CaseInsensitive) == 0);
}

bool ObjectType::isEnforced() const
{
    return group == u"rbac.authorization.k8s.io" && (plural == u"roles" || plural == u"rolebindings");
}

Task<Result<QList<ObjectType>>> discoverTypes(kube::Client &client)
{
    const net::Request index("GET", "/apis");
    const auto served = co_await client.sendForObject(index);
    if (!served)
        co_return served.error();
    QStringList paths{"/api/v1"};
    for (const QJsonValue &group : itemsOf(served->value("groups"))) {
        paths.append("/apis/" + group["preferredVersion"]["groupVersion"].toString());
        for (const QJsonValue &version : itemsOf(group["versions"]))
            paths.append("/apis/" + version["groupVersion"].toString());
    }
    paths.removeDuplicates();

    std::vector<Task<Result<QJsonObject>>> requests;
    for (const QString &path : std::as_const(paths))
        requests.push_back(client.sendForObject({"GET", path}));
    QList<ObjectType> types;
    QSet<QString> seen;
    std::optional<Error> coreFailure;
    for (auto &request : requests) {
        const auto list = co_await request;
        if (!list && &request == &requests.front())
            coreFailure = list.error();
        for (const ObjectType &type : list ? typesIn(*list) : QList<ObjectType>()) {
            if (!seen.contains(type.id()))
                types.append(type);
            seen.insert(type.id());
        }
    }
    if (coreFailure)
        co_return *coreFailure;
    co_return types;
}

} // namespace tenure::hnc
