#include "LoadSteps.h"

#include "ConfigMap.h"
#include "Controller.h"
#include "Manifest.h"
#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::slurm {
namespace {

Seen observeFiles(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const ObjectName name = location.generated();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return waitingUnlessFatal(controller.error());
    const auto arrived = co_await controller->hasFiles(map->files);
    if (!arrived)
        co_return waitingUnlessFatal(arrived.error());
    co_return *arrived ? Observation::done(Tr::tr("/etc/slurm holds them."))
                       : Observation::waiting(Tr::tr("The pod still has the old files."));
}

Seen observeReconfigure(Context &context)
{
    co_return context.performed ? Observation::done() : Observation::toDo();
}

Task<Status> reconfigure(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return controller.error();
    const QStringList command{"scontrol", "reconfigure"};
    const auto output = co_await controller->run(command);
    co_return statusOf(output);
}

kube::Resource deploymentsOf(const Location &location)
{
    return kube::Resource("apps/v1", "deployments").in(location.ns);
}

/// The daemon's Deployments. A backup may be missing.
Task<Result<QList<QJsonObject>>> fetchDeployments(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const kube::Resource resource = deploymentsOf(location);
    const QStringList names = location.deployments(context.text("daemon"));
    std::vector<Task<Result<QJsonObject>>> asked;
    for (const QString &name : names)
        asked.push_back(client.get(resource, name));
    QList<QJsonObject> found;
    for (Task<Result<QJsonObject>> &answer : asked) {
        const auto deployment = co_await answer;
        if (deployment)
            found.append(*deployment);
        else if (found.isEmpty() || !deployment.failedWith(Error::Kind::NotFound))
            co_return deployment.error();
    }
    co_return found;
}

bool isMarked(const QJsonObject &deployment, const QString &mark)
{
    return fieldOf(deployment, "spec.template.metadata.annotations")[markNote] == mark;
}

Seen observeRestart(kube::Client &client, Context &context)
{
    const auto deployments = co_await fetchDeployments(client, context);
    if (!deployments)
        co_return deployments.error();
    for (const QJsonObject &deployment : *deployments) {
        if (!isMarked(deployment, context.mark) && !context.performed)
            co_return Observation::toDo();
    }
    if (std::ranges::all_of(*deployments, isRolledOut))
        co_return Observation::done(Tr::tr("The new pods are ready."));

    const Location location = locationIn(context.arguments);
    const auto pods = co_await Controller::pods(client, location);
    for (qsizetype i = 0; pods && i < pods->size(); ++i) {
        const Pod pod = pods->at(i);
        if (pod.mark == context.mark && pod.crashed) {
            context.showLog(co_await logOf(client, location.ns, pod));
            co_return co_await Controller::obituary(client, location, pod);
        }
    }
    co_return Observation::waiting(Tr::tr("The new pods are not ready yet."));
}

Task<Status> restart(kube::Client &client, Context &context)
{
    const auto deployments = co_await fetchDeployments(client, context);
    if (!deployments)
        co_return deployments.error();
    const kube::Resource resource = deploymentsOf(locationIn(context.arguments));
    const QJsonObject annotations{
        {markNote, context.mark},
        {"kubectl.kubernetes.io/restartedAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    const QJsonObject changes = withField({}, "spec.template.metadata.annotations", annotations);
    for (const QJsonObject &deployment : *deployments) {
        const QString name = deployment["metadata"]["name"].toString();
        if (isMarked(deployment, context.mark))
            continue;
        if (const auto patched = co_await client.patch(resource, name, changes); !patched)
            co_return patched.error();
    }
    co_return Ok();
}

Seen observeLoaded(kube::Client &client, Context &context)
{
    const auto files = co_await observeFiles(client, context);
    if (!files || files->state != Observation::State::Done)
        co_return files;
    const Location location = locationIn(context.arguments);
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return waitingUnlessFatal(controller.error());
    auto askedNodes = controller->nodes();
    const auto settings = co_await controller->settings();
    auto survey = co_await askedNodes;
    if (!settings)
        co_return waitingUnlessFatal(settings.error());
    if (settings->value("HASH_VAL").startsWith("Different"))
        co_return Observation::waiting(Tr::tr("slurmctld has not loaded the new slurm.conf."));
    const auto misplaced = [&] { return misplacedNodes(context.arguments, toSet(survey->nodes.keys())); };
    // That answer may be from just before the files were loaded.
    if (survey && !misplaced().isEmpty())
        survey = co_await controller->nodes();
    if (!survey)
        co_return waitingUnlessFatal(survey.error());

    if (const QStringList wrong = misplaced(); !wrong.isEmpty()) {
        co_return Error(Error::Kind::Failed,
                        Tr::tr("Slurm cluster %1 has loaded the new files, but is wrong about %2.")
                            .arg(location.name, foldHostList(wrong)),
                        Tr::tr("Check that the controller can resolve those names."));
    }
    co_return Observation::done(
        Tr::tr("slurmctld %1 is up, has loaded the files and lists %n node(s).", nullptr, int(survey->nodes.size()))
            .arg(settings->value("SLURM_VERSION")));
}

QJsonObject notesToClear(const ConfigMap &map, const Context &context)
{
    QJsonObject notes;
    for (const QLatin1String note : {rolloutNote, jobNote, faultsNote}) {
        const bool stays = note != rolloutNote && context.arguments["keepFaults"].toBool();
        if (map.notes.contains(note) && !stays)
            notes[note] = QJsonValue();
    }
    return notes;
}

Seen observeVerified(kube::Client &client, Context &context)
{
    if (context.performed)
        co_return Observation::done(context.memory.value(context.mark).toString());
    const auto loaded = co_await observeLoaded(client, context);
    if (!loaded || loaded->state != Observation::State::Done)
        co_return loaded;
    context.memory[context.mark] = loaded->note;
    co_return Observation::toDo();
}

Task<Status> clearNotes(kube::Client &client, Context &context)
{
    const ObjectName name = locationIn(context.arguments).edited();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    const QJsonObject none;
    const QJsonObject notes = notesToClear(*map, context);
    if (notes.isEmpty())
        co_return Ok();
    co_return co_await map->patch(client, none, notes);
}

QStringList restartCommands(const QJsonObject &arguments)
{
    const Location location = locationIn(arguments);
    return {change::shellLine(QStringList{"kubectl", "rollout", "restart", "deployment", "-n", location.ns} +
                              location.deployments(arguments["daemon"].toString()))};
}

auto commandsFor(const QList<QStringList> &commands)
{
    return [commands](const QJsonObject &arguments) {
        QStringList lines;
        for (const QStringList &command : commands)
            lines.append(execCommand(locationIn(arguments), command));
        return lines;
    };
}

} // namespace

Step awaitFilesStep(const Location &location)
{
    Step step =
        clusterStep("slurm.await-files", location,
                    Tr::tr("Wait for the files to reach the controller of Slurm cluster %1").arg(location.name));
    step.reason = Tr::tr("Kubernetes takes up to a minute to update a running pod's files.");
    return step;
}

Step reconfigureStep(const Location &location)
{
    return clusterStep("slurm.reconfigure", location, Tr::tr("Reconfigure Slurm cluster %1").arg(location.name));
}

Step restartStep(const Location &location, const QString &daemon)
{
    return clusterStep("slurm.restart", location, Tr::tr("Restart %1 of Slurm cluster %2").arg(daemon, location.name),
                       {{"daemon", daemon}});
}

Step verifyStep(const Location &location, const QStringList &gained, const QStringList &lost, bool keepFaults)
{
    return clusterStep("slurm.verify", location, Tr::tr("Verify Slurm cluster %1").arg(location.name),
                       {{"gained", foldHostList(gained)}, {"lost", foldHostList(lost)}, {"keepFaults", keepFaults}});
}

void registerLoadSteps(change::Runner &runner, kube::Client &client)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    const auto add = [&runner](const char *kind, change::Handler handler, const auto &commands) {
        handler.timeout = std::chrono::minutes(5);
        handler.commands = commands;
        runner.setHandler(kind, handler);
    };
    add("slurm.await-files", {with(observeFiles)}, commandsFor({{"cat", "/etc/slurm/slurm.conf"}}));
    add("slurm.reconfigure", {observeReconfigure, with(reconfigure)}, commandsFor({{"scontrol", "reconfigure"}}));
    const auto watchDeployments = [&client](const QJsonObject &arguments) {
        return kube::watchForChanges(client, deploymentsOf(locationIn(arguments)));
    };
    add("slurm.restart", {.observe = with(observeRestart), .perform = with(restart), .watch = watchDeployments},
        restartCommands);
    add("slurm.verify", {with(observeVerified), with(clearNotes)},
        commandsFor({{"scontrol", "show", "config"}, {"sinfo", "-a", "-N"}}));
}

} // namespace tenure::slurm
