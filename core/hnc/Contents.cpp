#include "Contents.h"

#include "Object.h"
#include "base/Tr.h"

namespace tenure::hnc {

QString Contents::loss(const QString &ns) const
{
    QStringList parts;
    for (auto it = names.begin(); it != names.end(); ++it)
        parts.append(QString("%1 (%2)").arg(it.key(), listed(it.value(), 8)));
    const QString known = parts.isEmpty()
                              ? Tr::tr("Namespace %1 is deleted, with anything in it.").arg(ns)
                              : Tr::tr("Namespace %1 is deleted, with all in it: %2.").arg(ns, parts.join("; "));
    if (unlisted.isEmpty())
        return known;
    return known + u' ' + Tr::tr("It may also hold %1, which could not be listed.").arg(unlisted.join(", "));
}

Task<Contents> listContents(kube::Client &client, QString ns, QList<kube::Resource> resources)
{
    static const QList<kube::Resource> usual{
        {"v1", "pods"},     {"v1", "persistentvolumeclaims"}, {"v1", "secrets"},           {"v1", "configmaps"},
        {"v1", "services"}, {"apps/v1", "deployments"},       {"apps/v1", "statefulsets"}, {"batch/v1", "cronjobs"}};
    if (resources.isEmpty())
        resources = usual;
    std::vector<Task<Result<QList<QJsonObject>>>> requests;
    for (const kube::Resource &resource : std::as_const(resources)) {
        requests.push_back(client.list(resource.in(ns)
                                           .labelled(QString("!") + inheritedLabel)
                                           .withFields("metadata.name!=kube-root-ca.crt")
                                           .metadataOnly()));
    }
    Contents contents;
    for (qsizetype i = 0; i < resources.size(); ++i) {
        const auto objects = co_await requests[size_t(i)];
        if (!objects) {
            contents.unlisted.append(resources[i].plural());
            continue;
        }
        for (const QJsonObject &object : *objects)
            contents.names[resources[i].plural()].append(object.value("metadata")["name"].toString());
    }
    co_return contents;
}

} // namespace tenure::hnc
