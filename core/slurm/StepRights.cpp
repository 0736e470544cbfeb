#include "StepRights.h"

#include "StepSupport.h"
#include "kube/Exec.h"

namespace tenure::slurm {
namespace {

using RightList = QList<kube::Right>;

RightList toEditMap(const ObjectName &map)
{
    const kube::Resource maps = kube::Resource("v1", "configmaps").in(map.ns);
    return {{"patch", maps, map.name}, {"get", maps, map.name}};
}

RightList toEditFiles(const Location &location)
{
    return toEditMap(location.edited());
}

RightList toRestoreFiles(const Location &location)
{
    return toEditMap(location.generated());
}

RightList toRunCommands(const Location &location)
{
    return kube::execRights(location.ns) << kube::Right("list", kube::Resource("v1", "pods").in(location.ns));
}

RightList toRunJob(const Location &location)
{
    const ObjectName job = location.job();
    const kube::Resource jobs = kube::Resource("batch/v1", "jobs").in(job.ns);
    return {{"create", jobs}, {"delete", jobs, job.name}, {"get", jobs, job.name}};
}

RightList toRestartDaemons(const Location &location)
{
    return {{"patch", kube::Resource("apps/v1", "deployments").in(location.ns)}};
}

} // namespace

QList<kube::Right> rolloutRights(const Location &location)
{
    return toEditFiles(location) + toRunCommands(location) + (location.hasTemplates ? toRunJob(location) : RightList());
}

void addStepRights(change::Runner &runner)
{
    const QList<std::pair<RightList (*)(const Location &), QStringList>> needs{
        {toEditFiles, {"write", "note-faults", "set-vnis", "verify"}},
        {toRestoreFiles, {"restore"}},
        {toRunCommands, {"drain", "resume", "cancel-jobs", "await-jobs", "await-files", "reconfigure", "verify"}},
        {toRunJob, {"generate"}},
        {toRestartDaemons, {"restart"}}};
    for (const auto &[rightsAt, kinds] : needs) {
        for (const QString &kind : kinds) {
            change::Handler handler = runner.handler("slurm." + kind);
            handler.rights = [others = handler.rights, more = rightsAt](const QJsonObject &arguments) {
                return (others ? others(arguments) : RightList()) + more(locationIn(arguments));
            };
            runner.setHandler("slurm." + kind, handler);
        }
    }
}

} // namespace tenure::slurm
