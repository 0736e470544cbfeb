#include "StepSupport.h"

#include "base/HostList.h"

namespace tenure::slurm {

Step clusterStep(const QString &kind, const Location &location, const QString &sentence, QJsonObject arguments)
{
    arguments["cluster"] = location.toJson();
    return {.kind = kind, .arguments = arguments, .sentence = sentence};
}

Location locationIn(const QJsonObject &arguments)
{
    return Location::fromJson(arguments["cluster"]);
}

QStringList hostsIn(const QJsonObject &arguments, const char *key)
{
    const auto names = expandHostList(arguments[key].toString(), HostSuffix::Allowed);
    return names ? *names : QStringList();
}

QStringList misplacedNodes(const QJsonObject &arguments, const NameSet &nodes)
{
    QStringList lingering = hostsIn(arguments, "lost");
    lingering.removeIf([&nodes](const QString &name) { return !nodes.contains(name); });
    return without(hostsIn(arguments, "gained"), nodes) + lingering;
}

Result<Observation> waitingUnlessFatal(const Error &error)
{
    using Kind = Error::Kind;
    if (error.kind == Kind::NotFound || error.kind == Kind::Refused || error.kind == Kind::Unreachable ||
        error.kind == Kind::TimedOut)
        return Observation::waiting(error.summary);
    return error;
}

} // namespace tenure::slurm
