#include "NodeSteps.h"

#include "Controller.h"
#include "base/Tr.h"
#include "base/Xname.h"

namespace tenure::slurm {
namespace {

QStringList updateCommand(const QJsonObject &arguments, const QStringList &nodes)
{
    const QStringList update{"scontrol", "update", "NodeName=" + foldHostList(nodes)};
    if (!arguments.contains("reason"))
        return update + QStringList("State=RESUME");
    return update + QStringList{"State=DRAIN", "Reason=" + arguments["reason"].toString()};
}

/// The command that is still to be run; empty if none is.
using NextCommand = Task<Result<QStringList>> (*)(const Controller &, Context &);

Task<Result<QStringList>> nextUpdate(const Controller &controller, Context &context)
{
    const auto survey = co_await controller.nodes();
    if (!survey)
        co_return survey.error();
    const bool drains = context.arguments.contains("reason");
    QStringList nodes;
    for (const QString &name : hostsIn(context.arguments, "nodes")) {
        const Survey::Node node = survey->nodes.value(name);
        // Draining again would overwrite the reason that someone gave for a fault.
        const bool isOut = node.isDrained() || node.hasFault() || node.isDrainedByUs();
        if (survey->nodes.contains(name) && (drains ? !isOut : node.isDrainedByUs()))
            nodes.append(name);
    }
    co_return nodes.isEmpty() ? QStringList() : updateCommand(context.arguments, nodes);
}

Task<Result<QStringList>> nextCancellation(const Controller &controller, Context &context)
{
    const auto jobs = co_await controller.jobs();
    if (!jobs)
        co_return jobs.error();
    const NameSet wanted = toSet(toStringList(context.arguments.value("jobs")));
    QStringList ids;
    for (const Survey::Job &job : *jobs) {
        if (wanted.contains(job.id))
            ids.append(job.id);
    }
    co_return ids.isEmpty() ? QStringList() : QStringList("scancel") + ids;
}

Seen observeCommand(NextCommand next, kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return waitingUnlessFatal(controller.error());
    const auto command = co_await next(*controller, context);
    if (!command)
        co_return waitingUnlessFatal(command.error());
    context.found = QJsonArray::fromStringList(*command);
    co_return command->isEmpty() ? Observation::done(Tr::tr("slurmctld shows it.")) : Observation::toDo();
}

Task<Status> runCommand(NextCommand next, kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return controller.error();
    const QStringList command = toStringList(context.found);
    const auto output = co_await controller->run(command);
    if (output)
        co_return Ok();
    // Slurm resumes a node that has not registered since a restart, and then reports an invalid state.
    // It also objects to ending a job that has just ended.
    const auto remaining = co_await next(*controller, context);
    co_return remaining && remaining->isEmpty() ? Status(Ok()) : output.error();
}

Seen observeJobs(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return waitingUnlessFatal(controller.error());
    const auto jobs = co_await controller->jobs();
    if (!jobs)
        co_return waitingUnlessFatal(jobs.error());
    const QStringList nodes = hostsIn(context.arguments, "nodes");
    QStringList titles;
    QStringList table;
    for (const Survey::Job &job : jobsOn(*jobs, toSet(nodes))) {
        titles.append(job.title());
        table.append(Tr::tr("%1 on %2, time left %3").arg(job.title(), foldHostList(job.nodes), job.timeLeft));
    }
    context.showLog(table.join(u'\n'));
    if (titles.isEmpty())
        co_return Observation::done(Tr::tr("No job runs on them."));
    co_return Observation::waiting(
        Tr::tr("Waiting for %n job(s): %1.", nullptr, int(titles.size())).arg(listed(titles)));
}

Step nodeStep(const char *kind, const Location &location, const QString &sentence, const QStringList &nodes)
{
    const QString folded = foldHostList(nodes);
    const QString shown = folded.size() > 60 ? Tr::tr("%n node(s)", nullptr, int(nodes.size())) : folded;
    return clusterStep(kind, location, sentence.arg(shown, location.name), {{"nodes", folded}});
}

} // namespace

Step drainStep(const Location &location, const QStringList &nodes)
{
    Step step = nodeStep("slurm.drain", location, Tr::tr("Drain %1 in Slurm cluster %2"), nodes);
    step.arguments["reason"] = drainReason;
    return step;
}

Step keepDrainedStep(const Location &location, const QStringList &nodes, const QString &reason)
{
    Step step = nodeStep("slurm.drain", location, Tr::tr("Keep %1 drained in Slurm cluster %2"), nodes);
    step.arguments["reason"] = reason;
    step.reason = Tr::tr("The old cluster gave this reason: %1").arg(reason);
    return step;
}

Step resumeStep(const Location &location, const QStringList &nodes)
{
    return nodeStep("slurm.resume", location, Tr::tr("Resume %1 in Slurm cluster %2"), nodes);
}

Step cancelJobsStep(const Location &location, const QStringList &ids)
{
    return clusterStep("slurm.cancel-jobs", location,
                       Tr::tr("End %n job(s) in Slurm cluster %1", nullptr, int(ids.size())).arg(location.name),
                       {{"jobs", QJsonArray::fromStringList(ids)}});
}

Step awaitJobsStep(const Location &location, const QStringList &nodes)
{
    return nodeStep("slurm.await-jobs", location, Tr::tr("Wait until no job runs on %1 in Slurm cluster %2"), nodes);
}

void registerNodeSteps(change::Runner &runner, kube::Client &client)
{
    const auto handler = [&client](NextCommand next) {
        return change::Handler{.observe = std::bind_front(observeCommand, next, std::ref(client)),
                               .perform = std::bind_front(runCommand, next, std::ref(client))};
    };
    change::Handler update = handler(nextUpdate);
    update.commands = [](const QJsonObject &arguments) {
        return QStringList(execCommand(locationIn(arguments), updateCommand(arguments, hostsIn(arguments, "nodes"))));
    };
    runner.setHandler("slurm.drain", update);
    runner.setHandler("slurm.resume", update);

    change::Handler cancel = handler(nextCancellation);
    cancel.commands = [](const QJsonObject &arguments) {
        return QStringList(
            execCommand(locationIn(arguments), QStringList("scancel") + toStringList(arguments["jobs"])));
    };
    runner.setHandler("slurm.cancel-jobs", cancel);

    change::Handler await{.observe = std::bind_front(observeJobs, std::ref(client)),
                          .timeout = std::chrono::seconds(0)};
    await.commands = [](const QJsonObject &arguments) {
        return QStringList(execCommand(locationIn(arguments), {"squeue", "-w", arguments["nodes"].toString()}));
    };
    runner.setHandler("slurm.await-jobs", await);
}

} // namespace tenure::slurm
