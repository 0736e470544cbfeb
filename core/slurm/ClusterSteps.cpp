#include "ClusterSteps.h"

#include "Manifest.h"
#include "Pods.h"
#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::slurm {
namespace {

/// The resource has no known status, so only time tells that the operator has had its say.
constexpr qint64 operatorLagMs = 1500;

/// What is missing from the Deployments; nothing if they are ready.
QString missingFrom(const QList<QJsonObject> &deployments, const Context &context)
{
    const Location location = locationIn(context.arguments);
    QStringList absent{location.deployments("slurmctld").constFirst(), location.deployments("slurmdbd").constFirst()};
    QStringList unready;
    for (const QJsonObject &deployment : deployments) {
        const QString name = deployment["metadata"]["name"].toString();
        if (!name.startsWith(location.prefix()))
            continue;
        absent.removeAll(name);
        // A site's registry may be put in front of the image's name.
        const QString image = context.arguments["images"][name].toString();
        const bool hasImage = compactJson(deployment["spec"].toObject()).contains(image.toUtf8() + '"');
        if (!isRolledOut(deployment) || !hasImage)
            unready.append(name);
    }
    if (!absent.isEmpty())
        return Tr::tr("The Slurm operator has not created %1.").arg(listed(absent));
    return unready.isEmpty() ? QString() : Tr::tr("Not ready: %1.").arg(listed(unready));
}

Task<QString> clusterLogs(kube::Client &client, Location location)
{
    const QString anyLabels;
    const auto pods = co_await listPods(client, location.ns, anyLabels);
    QStringList parts;
    for (qsizetype i = 0; pods && i < pods->size(); ++i) {
        const Pod pod = pods->at(i);
        if (!pod.name.startsWith(location.prefix()))
            continue;
        parts.append(QString("== %1 (%2)").arg(pod.name, pod.status));
        if (pod.running || pod.crashed) {
            const QString log = co_await logOf(client, location.ns, pod, 15);
            parts.append(log);
        }
    }
    co_return parts.join(u'\n');
}

Seen observeDeployments(kube::Client &client, Context &context)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (!context.memory.contains(context.mark))
        context.memory[context.mark] = now;
    const Location location = locationIn(context.arguments);
    const kube::Resource resource = kube::Resource("apps/v1", "deployments").in(location.ns);
    const auto deployments = co_await client.list(resource);
    if (!deployments)
        co_return deployments.error();
    const QString logs = co_await clusterLogs(client, location);
    context.showLog(logs);
    if (const QString missing = missingFrom(*deployments, context); !missing.isEmpty())
        co_return Observation::waiting(missing);
    if (now - context.memory.value(context.mark).toInteger() < operatorLagMs)
        co_return Observation::waiting(Tr::tr("The Slurm operator may still change them."));
    co_return Observation::done(Tr::tr("They are ready."));
}

Task<QString> diagnoseDeployments(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const QString logs = co_await clusterLogs(client, location);
    co_return logs.isEmpty() ? Tr::tr("See the log of the operator in namespace slurm-operator.")
                             : Tr::tr("Their pods say: %1").arg(complaintsIn(logs));
}

} // namespace

Step awaitDeploymentsStep(const Location &location, const QJsonObject &after, const QJsonObject &before)
{
    QJsonObject images;
    for (const QString daemon : {"slurmctld", "slurmdbd"}) {
        const QString field = "spec." + daemon + ".image";
        if (fieldOf(after, field) != fieldOf(before, field))
            images[location.deployments(daemon).constFirst()] = fieldOf(after, field);
    }
    return clusterStep("slurm.await-deployments", location,
                       Tr::tr("Wait for the Deployments of Slurm cluster %1").arg(location.name), {{"images", images}});
}

void registerClusterSteps(change::Runner &runner, kube::Client &client)
{
    change::Handler await{.observe = std::bind_front(observeDeployments, std::ref(client)),
                          .diagnose = std::bind_front(diagnoseDeployments, std::ref(client)),
                          .timeout = std::chrono::minutes(15)};
    await.commands = [](const QJsonObject &arguments) {
        return QStringList(change::kubectl({"get", "deployments", "--watch"}, locationIn(arguments).ns));
    };
    runner.setHandler("slurm.await-deployments", await);
}

} // namespace tenure::slurm
