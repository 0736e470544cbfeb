#include "Survey.h"

#include "Controller.h"
#include "JobSteps.h"
#include "base/Tr.h"

namespace tenure::slurm {
namespace {

Task<Result<QString>> releaseOf(Controller controller, KnownReleases &releases)
{
    if (!releases.contains(controller.instance())) {
        const auto settings = co_await controller.settings();
        if (!settings)
            co_return settings.error();
        releases.insert(controller.instance(), settings->value("SLURM_VERSION"));
    }
    co_return releases.value(controller.instance());
}

Task<Result<Survey>> askController(kube::Client &client, Location location, KnownReleases &releases)
{
    const auto controller = co_await Controller::find(client, location);
    if (!controller)
        co_return controller.error();
    auto askedNodes = controller->nodes();
    auto askedJobs = controller->jobs();
    auto askedRelease = releaseOf(*controller, releases);
    auto survey = co_await askedNodes;
    const auto jobs = co_await askedJobs;
    const auto release = co_await askedRelease;
    if (!survey)
        co_return survey;
    if (!jobs)
        co_return jobs.error();
    if (!release)
        co_return release.error();
    survey->jobs = *jobs;
    survey->release = *release;
    co_return survey;
}

} // namespace

bool Survey::Node::isDrainedByUs() const
{
    // Slurm 24.11 can keep the reason after the node is back in service.
    return reason.startsWith(drainReason) && (isDrained() || state.startsWith("down"));
}

bool Survey::Node::hasFault() const
{
    // Slurm gives these reasons to any node that is switched off and on.
    const bool isRoutine = reason.startsWith("Not responding") || reason.startsWith("Node unexpectedly rebooted");
    return !reason.isEmpty() && !isDrainedByUs() && (isDrained() || (state.startsWith("down") && !isRoutine));
}

QString Survey::Job::title() const
{
    return Tr::tr("%1 (%2, by %3)").arg(id, name, user);
}

QList<Survey::Job> jobsOn(QList<Survey::Job> jobs, const QSet<QString> &nodes)
{
    jobs.removeIf([&nodes](const Survey::Job &job) {
        return std::ranges::none_of(job.nodes, [&nodes](const QString &name) { return nodes.contains(name); });
    });
    return jobs;
}

Task<Survey> survey(kube::Client &client, Cluster cluster, KnownReleases &releases)
{
    const Location location = cluster.location();
    auto asking = askController(client, location, releases);
    qint64 jobRevision = 0;
    if (location.hasTemplates)
        jobRevision = co_await completedJobRevision(client, location);
    const auto asked = co_await asking;
    Survey result;
    if (asked)
        result = *asked;
    else
        result.error = asked.error();
    result.jobRevision = jobRevision;
    co_return result;
}

} // namespace tenure::slurm
