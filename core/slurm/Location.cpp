#include "Location.h"

namespace tenure::slurm {

Location Location::fromJson(const QJsonValue &json)
{
    return {json["name"].toString(), json["namespace"].toString(), json["primary"].toBool(),
            json["templates"].toBool()};
}

QJsonObject Location::toJson() const
{
    return {{"name", name}, {"namespace", ns}, {"primary", primary}, {"templates", hasTemplates}};
}

QStringList Location::deployments(const QString &daemon) const
{
    const QString main = primary ? daemon : name + u'-' + daemon;
    return {main, main + "-backup"};
}

qint64 revisionOf(const QString &resourceVersion)
{
    return resourceVersion.toLongLong();
}

} // namespace tenure::slurm
