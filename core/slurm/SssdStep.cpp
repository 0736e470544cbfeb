#include "SssdStep.h"

#include "ConfigMap.h"
#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::slurm {

namespace {

constexpr QLatin1String sssdFile("sssd.conf");

/// The Secret as it is (empty if it is missing), and what its file should hold.
struct SssdCopy {
    QJsonObject secret;
    QString encoded;
};

QString secretName(const Location &location)
{
    return location.name + "-sssd-conf";
}

Task<Result<SssdCopy>> readSssd(kube::Client &client, Location location)
{
    const ObjectName source{primaryNamespace, "sssd-conf"};
    const auto map = co_await ConfigMap::fetch(client, source);
    if (!map && !map.failedWith(Error::Kind::NotFound))
        co_return map.error();
    if (!map || !map->files.contains(sssdFile)) {
        co_return Error(Error::Kind::Failed, Tr::tr("There is no sssd.conf in ConfigMap %1.").arg(source.key()),
                        Tr::tr("Set the cluster up without copying it."));
    }
    const kube::Resource secrets = kube::Resource("v1", "secrets").in(location.ns);
    const auto secret = co_await client.get(secrets, secretName(location));
    if (!secret && !secret.failedWith(Error::Kind::NotFound))
        co_return secret.error();
    co_return SssdCopy{secret ? *secret : QJsonObject(), QString::fromLatin1(map->files[sssdFile].toUtf8().toBase64())};
}

Seen observeSssd(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto copy = co_await readSssd(client, location);
    if (!copy)
        co_return copy.error();
    co_return copy->secret["data"][sssdFile] == copy->encoded ? Observation::done(Tr::tr("The Secret holds it."))
                                                              : Observation::toDo();
}

Task<Status> copySssd(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto copy = co_await readSssd(client, location);
    if (!copy)
        co_return copy.error();
    const kube::Resource secrets = kube::Resource("v1", "secrets").in(location.ns);
    const QJsonObject content{{"apiVersion", "v1"},
                              {"kind", "Secret"},
                              {"metadata", QJsonObject{{"name", secretName(location)}}},
                              {"data", QJsonObject{{sssdFile, copy->encoded}}}};
    if (copy->secret.isEmpty())
        co_return statusOf(co_await client.create(secrets, content));
    const QJsonObject changes = kube::guarded(content, copy->secret);
    co_return statusOf(co_await client.patch(secrets, secretName(location), changes));
}

} // namespace

Step copySssdStep(const Location &location)
{
    Step step = clusterStep("slurm.copy-sssd", location,
                            Tr::tr("Copy the primary's sssd.conf into Secret %1").arg(secretName(location)));
    step.reason =
        Tr::tr("It lets users other than root run jobs. Whoever can read Secrets in %1 can then read its passwords.")
            .arg(location.ns);
    return step;
}

void registerSssdStep(change::Runner &runner, kube::Client &client)
{
    change::Handler copy{.observe = std::bind_front(observeSssd, std::ref(client)),
                         .perform = std::bind_front(copySssd, std::ref(client))};
    copy.commands = [](const QJsonObject &arguments) {
        const Location location = locationIn(arguments);
        return QStringList(change::kubectl({"get", "configmap", "sssd-conf", "-o", R"(jsonpath={.data.sssd\.conf})"},
                                           primaryNamespace) +
                           " | " +
                           change::kubectl({"create", "secret", "generic", secretName(location),
                                            "--from-file=sssd.conf=/dev/stdin", "--dry-run=client", "-o", "json"},
                                           location.ns) +
                           " | kubectl apply -f -");
    };
    runner.setHandler("slurm.copy-sssd", copy);
}

} // namespace tenure::slurm
