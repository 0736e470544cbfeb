#include "JobSteps.h"

#include "ConfigMap.h"
#include "Manifest.h"
#include "Pods.h"
#include "base/Tr.h"
#include "change/Script.h"
#include "slurmconf/Restart.h"

#include <QJsonDocument>

namespace tenure::slurm {
namespace {

using namespace std::chrono_literals;

kube::Resource configJobs()
{
    return kube::Resource("batch/v1", "jobs").in(operatorNamespace);
}

bool hasCondition(const QJsonObject &job, const char *type)
{
    const QJsonArray conditions = job["status"]["conditions"].toArray();
    return std::any_of(conditions.begin(), conditions.end(), [type](const QJsonValue &condition) {
        return condition["type"] == type && condition["status"] == "True";
    });
}

QJsonObject withoutKeys(const QJsonValue &object, const QStringList &keys)
{
    QJsonObject rest = object.toObject();
    for (const QString &key : keys)
        rest.remove(key);
    return rest;
}

/// A Job as it can be created again.
QJsonObject recreatable(const QJsonObject &job)
{
    QJsonObject fresh = withField(cleanManifest(job), "metadata.ownerReferences", job["metadata"]["ownerReferences"]);
    fresh =
        withField(fresh, "metadata.annotations",
                  withoutKeys(fieldOf(fresh, "metadata.annotations"), {"batch.kubernetes.io/job-tracking", markNote}));
    if (job["spec"]["manualSelector"].toBool())
        return fresh;
    const QStringList generated{"controller-uid", "job-name", "batch.kubernetes.io/controller-uid",
                                "batch.kubernetes.io/job-name"};
    for (const char *labels : {"metadata.labels", "spec.template.metadata.labels"})
        fresh = withField(fresh, labels, withoutKeys(fieldOf(fresh, labels), generated));
    return withField(fresh, "spec.selector", QJsonValue::Undefined);
}

Seen followJob(kube::Client &client, Context &context, QJsonObject job)
{
    const QString name = job.value("metadata")["name"].toString();
    // By its uid, since the pods of the Job that it replaces may still be there.
    const QString own = job.value("spec")["manualSelector"].toBool()
                            ? "job-name=" + name
                            : "controller-uid=" + job.value("metadata")["uid"].toString();
    const auto pods = co_await listPods(client, operatorNamespace, own);
    QString log;
    if (pods && !pods->isEmpty() && pods->last().status != "Pending") {
        log = co_await logOf(client, operatorNamespace, pods->last());
        context.showLog(log);
    }
    if (hasCondition(job, "Failed")) {
        co_return Error(Error::Kind::Failed,
                        Tr::tr("Job %1/%2 failed: %3.").arg(operatorNamespace, name, complaintsIn(log)),
                        Tr::tr("Remove that cause, and apply the change again."));
    }
    if (hasCondition(job, "Complete"))
        co_return Observation::done(Tr::tr("The Job is complete."));
    co_return Observation::waiting(Tr::tr("Job %1 is running.").arg(name));
}

Seen observeJob(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const kube::Resource jobs = configJobs();
    const auto job = co_await client.get(jobs, location.job().name);
    if (!job && !job.failedWith(Error::Kind::NotFound))
        co_return job.error();
    if (job && job->value("metadata")["annotations"][markNote] == context.mark)
        co_return co_await followJob(client, context, *job);
    if (!job && context.performed)
        co_return Observation::done(Tr::tr("The Job has ended and is gone."));

    if (!context.arguments.contains("generated"))
        co_return job ? Observation::toDo() : Observation::done(Tr::tr("This cluster has no Job."));
    const ObjectName name = location.generated();
    const auto generated = co_await ConfigMap::fetch(client, name);
    if (generated && digestOf(generated->files) != context.text("generated")) {
        co_return Error(Error::Kind::Conflict,
                        Tr::tr("Someone has changed ConfigMap %1 since the review, and the Job would overwrite it.")
                            .arg(name.key()),
                        Tr::tr("Review the change again."));
    }
    co_return Observation::toDo();
}

/// Deletes the Job, having made sure that it can be created again and saved it on the templates.
Task<Status> retireJob(kube::Client &client, QJsonObject job, ConfigMap templates)
{
    const kube::Resource jobs = configJobs();
    const QJsonObject fresh = recreatable(job);
    const QString name = job.value("metadata")["name"].toString();
    const net::Request rehearsal("POST", jobs.path() + "?dryRun=All",
                                 compactJson(withField(fresh, "metadata.name", name + "-trial")));
    if (const auto tried = co_await client.send(rehearsal); !tried)
        co_return tried.error();
    const QJsonObject none;
    const QJsonObject notes{{jobNote, QString::fromUtf8(compactJson(fresh))}};
    if (const Status saved = co_await templates.patch(client, none, notes); !saved)
        co_return saved;

    const QString uid = job.value("metadata")["uid"].toString();
    // The pods must go first if they might still write, or pass for those of the new Job.
    const bool isSpent = hasCondition(job, "Complete") && !job.value("spec")["manualSelector"].toBool();
    const QString propagation = isSpent ? "Background" : "Foreground";
    const Status removed = co_await client.remove(jobs, name, uid, propagation);
    if (!removed && !removed.failedWith(Error::Kind::NotFound))
        co_return removed;
    for (auto pause = 20ms; pause < 4s; pause += pause / 32 + 5ms) {
        const auto left = co_await client.get(jobs, name);
        if (left.failedWith(Error::Kind::NotFound))
            co_return Ok();
        if (left && left->value("metadata")["uid"] != uid)
            co_return Error(Error::Kind::Outdated, Tr::tr("Someone else has recreated Job %1.").arg(name));
        if (const Status slept = co_await client.scope().sleep(pause); !slept)
            co_return slept;
    }
    co_return Error(Error::Kind::TimedOut, Tr::tr("The old Job %1/%2 does not go away.").arg(operatorNamespace, name),
                    Tr::tr("Check its pods, and apply the change again."));
}

Task<Status> recreateJob(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const kube::Resource jobs = configJobs();
    const ObjectName templatesName = location.templates();
    auto askedJob = client.get(jobs, location.job().name);
    const auto templates = co_await ConfigMap::fetch(client, templatesName);
    const auto job = co_await askedJob;
    if (!templates)
        co_return templates.error();
    if (!job && !job.failedWith(Error::Kind::NotFound))
        co_return job.error();

    QJsonObject fresh = QJsonDocument::fromJson(templates->notes.value(jobNote).toUtf8()).object();
    if (job) {
        fresh = recreatable(*job);
        if (const Status retired = co_await retireJob(client, *job, *templates); !retired)
            co_return retired;
    } else if (fresh.isEmpty()) {
        co_return Error(Error::Kind::Failed,
                        Tr::tr("Job %1 does not exist, so it cannot be run again.").arg(location.job().key()),
                        Tr::tr("Have the Slurm operator create it, by editing the SlurmCluster."));
    }
    QJsonObject annotations = fieldOf(fresh, "metadata.annotations").toObject();
    annotations[markNote] = context.mark;
    fresh = withField(fresh, "metadata.annotations", annotations);
    const auto created = co_await client.create(jobs, fresh);
    co_return statusOf(created);
}

Result<Observation> judgeGenerated(const Files &files, const QJsonObject &arguments)
{
    const auto refusal = [&arguments](const QString &cause, const QString &advice) {
        return Error(Error::Kind::Failed,
                     Tr::tr("The Job generated files that Slurm cluster %1 must not load. %2")
                         .arg(locationIn(arguments).name, cause),
                     advice);
    };
    const Release release = Release::parse(arguments["release"].toString());
    const Config config = Config::of(files, {release, fileTarget(locationIn(arguments).name, {})});
    for (const Problem &problem : config.problems()) {
        if (problem.isError() && !arguments["excused"].toArray().contains(problem.message))
            return refusal(problem.location() + ": " + problem.message, Tr::tr("Correct the template."));
    }
    const QStringList wrong = misplacedNodes(arguments, config.nodeNames());
    if (!wrong.isEmpty())
        return refusal(Tr::tr("They are wrong about %1.").arg(foldHostList(wrong)),
                       Tr::tr("Check the cluster's HSM group."));
    if (const QString digest = arguments["restartDigest"].toString();
        !digest.isEmpty() && digest != restartDigest(config, release)) {
        return refusal(Tr::tr("Their nodes or plugins have changed, which needs a restart that was not reviewed."),
                       Tr::tr("Regenerate the cluster together with this change."));
    }
    return Observation::done(
        Tr::tr("They define %n node(s) and have no errors.", nullptr, int(config.nodeIndex.size())));
}

Seen observeGenerated(kube::Client &client, Context &context)
{
    const ObjectName name = locationIn(context.arguments).generated();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    const auto judge = [files = map->files, arguments = context.arguments] { return judgeGenerated(files, arguments); };
    co_return co_await client.scope().inBackground<Observation>(judge);
}

QStringList jobCommands(const QJsonObject &arguments)
{
    const ObjectName job = locationIn(arguments).job();
    return {change::shellLine({"kubectl", "get", "job", "-n", job.ns, job.name, "-o", "json"}) +
                " | jq 'del(.spec.selector, .spec.template.metadata.labels, .metadata.labels)'"
                " | kubectl replace --force -f -",
            change::shellLine({"kubectl", "wait", "-n", job.ns, "--for=condition=Complete", "job/" + job.name})};
}

} // namespace

Step generateStep(const Location &location, const std::optional<Files> &reviewed)
{
    Step step = clusterStep("slurm.generate", location, Tr::tr("Recreate Job %1").arg(location.job().name));
    step.reason = Tr::tr("It generates the files from the templates and the nodes of the HSM group.");
    if (reviewed)
        step.arguments["generated"] = digestOf(*reviewed);
    return step;
}

Step checkGeneratedStep(const Location &location, const Expectation &expectation)
{
    return clusterStep("slurm.check", location,
                       Tr::tr("Check the generated files in %1").arg(location.generated().name),
                       {{"release", expectation.release.text()},
                        {"gained", foldHostList(expectation.gained)},
                        {"lost", foldHostList(expectation.lost)},
                        {"excused", QJsonArray::fromStringList(expectation.excused)},
                        {"restartDigest", expectation.restartDigest}});
}

Task<qint64> completedJobRevision(kube::Client &client, Location location)
{
    const kube::Resource jobs = configJobs();
    const auto job = co_await client.get(jobs, location.job().name);
    if (!job || !hasCondition(*job, "Complete"))
        co_return 0;
    co_return revisionOf(job->value("metadata")["resourceVersion"].toString());
}

void registerJobSteps(change::Runner &runner, kube::Client &client)
{
    change::Handler generate{.observe = std::bind_front(observeJob, std::ref(client)),
                             .perform = std::bind_front(recreateJob, std::ref(client)),
                             .timeout = 5min};
    generate.watch = [&client](const QJsonObject &arguments) {
        return kube::watchForChanges(client, configJobs().named(locationIn(arguments).job().name));
    };
    generate.commands = jobCommands;
    runner.setHandler("slurm.generate", generate);
    runner.setHandler("slurm.check", {.observe = std::bind_front(observeGenerated, std::ref(client))});
}

} // namespace tenure::slurm
