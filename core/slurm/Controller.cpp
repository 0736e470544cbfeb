#include "Controller.h"

#include "base/Tr.h"
#include "change/Script.h"
#include "kube/Exec.h"

namespace tenure::slurm {
namespace {

QList<QStringList> rowsOf(const QString &output)
{
    QList<QStringList> rows;
    for (const QString &line : output.split(u'\n', Qt::SkipEmptyParts))
        rows.append(line.split(u'|'));
    return rows;
}

} // namespace

Task<Result<QList<Pod>>> Controller::pods(kube::Client &client, Location location)
{
    const QStringList deployments = location.deployments("slurmctld");
    const QStringList labels{"app.kubernetes.io/name", "app"};
    for (const QString &label : labels) {
        const QString selector = label + " in (slurmctld,slurmctld-backup)";
        auto found = co_await listPods(client, location.ns, selector);
        if (!found)
            co_return found;
        // One namespace may hold several clusters.
        found->removeIf([&deployments](const Pod &pod) { return !pod.name.startsWith(deployments.first() + u'-'); });
        std::stable_partition(found->begin(), found->end(),
                              [&](const Pod &pod) { return !pod.name.startsWith(deployments.last()); });
        if (!found->isEmpty())
            co_return found;
    }
    co_return QList<Pod>();
}

Task<Error> Controller::obituary(kube::Client &client, Location location, Pod pod)
{
    const QString log = co_await logOf(client, location.ns, pod);
    co_return Error(Error::Kind::Failed,
                    Tr::tr("slurmctld of Slurm cluster %1 has stopped: %2.").arg(location.name, complaintsIn(log)),
                    Tr::tr("See the log of pod %1/%2, and correct the configuration.").arg(location.ns, pod.name));
}

Task<Result<Controller>> Controller::find(kube::Client &client, Location location)
{
    auto found = co_await pods(client, location);
    if (!found)
        co_return found.error();
    if (!found->isEmpty() && found->first().crashed)
        co_return co_await obituary(client, location, found->first());
    found->removeIf([](const Pod &pod) { return !pod.running; });
    if (found->isEmpty()) {
        co_return Error(Error::Kind::NotFound,
                        Tr::tr("No slurmctld pod of Slurm cluster %1 is running.").arg(location.name),
                        Tr::tr("Check the Deployments in namespace %1.").arg(location.ns));
    }
    co_return Controller(client, location, *found);
}

Task<Result<QString>> Controller::run(QStringList command) const
{
    return runIn(m_running.first(), std::move(command));
}

Task<Result<QString>> Controller::runIn(Pod pod, QStringList command) const
{
    const kube::Container container{m_location.ns, pod.name, pod.container};
    auto result = co_await kube::exec(*m_client, container, command);
    if (result.failedWith(Error::Kind::Failed))
        co_return Error(Error::Kind::NotFound, result.error().summary, result.error().advice);
    if (!result)
        co_return result.error();
    if (result->exitCode != 0) {
        co_return Error(
            Error::Kind::Refused,
            Tr::tr("“%1” failed in Slurm cluster %2: %3.")
                .arg(command.mid(0, 2).join(u' '), m_location.name, complaintsIn(result->out + result->err)),
            Tr::tr("See the log of pod %1/%2.").arg(container.ns, container.pod));
    }
    co_return result->out;
}

Task<Result<Survey>> Controller::nodes() const
{
    const QStringList command{"sinfo", "-a", "-h", "-N", "-o", "%N|%R|%a|%T|%E"};
    const auto output = co_await run(command);
    if (!output)
        co_return output.error();
    Survey survey;
    for (const QStringList &row : rowsOf(*output)) {
        const QString reason = row.mid(4).join(u'|');
        survey.nodes.insert(row.first(), {row.value(3), reason == "none" ? QString() : reason});
        survey.partitions.insert(row.value(1), row.value(2));
    }
    survey.nodes.remove({});
    co_return survey;
}

Task<Result<QList<Survey::Job>>> Controller::jobs() const
{
    const QStringList command{"squeue", "-a", "-h", "-o", "%i|%u|%T|%L|%N|%P|%j"};
    const auto output = co_await run(command);
    if (!output)
        co_return output.error();
    QList<Survey::Job> jobs;
    for (const QStringList &row : rowsOf(*output)) {
        // A job that is completing has ended; only its epilog is left.
        const auto nodes = expandHostList(row.value(4), HostSuffix::Allowed);
        if (nodes && row.size() >= 7 && row[2] != "COMPLETING")
            jobs.append({row[0], row[1], row.mid(6).join(u'|'), *nodes, row[5], row[3]});
    }
    co_return jobs;
}

Task<Result<QMap<QString, QString>>> Controller::settings() const
{
    const QStringList command{"scontrol", "show", "config"};
    const auto output = co_await run(command);
    if (!output)
        co_return output.error();
    QMap<QString, QString> settings;
    for (const QString &line : output->split(u'\n'))
        settings.insert(line.section(u'=', 0, 0).trimmed(), line.section(u'=', 1).trimmed());
    co_return settings;
}

QString Controller::instance() const
{
    return QStringList{m_location.ns, m_running.first().name, QString::number(m_running.first().restarts)}.join(u'/');
}

Task<Result<bool>> Controller::hasFiles(Files files) const
{
    QStringList command{"cat"};
    QString expected;
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        command.append("/etc/slurm/" + file.key());
        expected += file.value();
    }
    expected.remove(QChar::ByteOrderMark);
    std::vector<Task<Result<QString>>> asked;
    for (const Pod &pod : m_running)
        asked.push_back(runIn(pod, command));
    Result<bool> hasThem = true;
    for (Task<Result<QString>> &answer : asked) {
        auto text = co_await answer;
        if (!text && !text.failedWith(Error::Kind::Refused))
            hasThem = text.error();
        else if (hasThem && (!text || text->remove(QChar::ByteOrderMark) != expected))
            hasThem = false;
    }
    co_return hasThem;
}

QString execCommand(const Location &location, const QStringList &command)
{
    const QString deployment = "deployment/" + location.deployments("slurmctld").constFirst();
    return change::shellLine(QStringList{"kubectl", "exec", "-n", location.ns, deployment, "-c", "slurmctld", "--"} +
                             command);
}

} // namespace tenure::slurm
