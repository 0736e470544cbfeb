#pragma once

#include "Pods.h"
#include "Survey.h"

namespace tenure::slurm {

/// Runs Slurm's commands beside a cluster's slurmctld. It is good for one observation: pods come and go.
class Controller
{
public:
    /// NotFound while no pod runs; Failed, quoting the log, if the daemon has died.
    static Task<Result<Controller>> find(kube::Client &client, Location location);
    /// The pods of the controller and then of its backup, under either of the labels that CSM uses.
    static Task<Result<QList<Pod>>> pods(kube::Client &client, Location location);
    /// The Error for a pod whose slurmctld has died.
    static Task<Error> obituary(kube::Client &client, Location location, Pod pod);

    /// The command's output. Refused if it exits with an error.
    Task<Result<QString>> run(QStringList command) const;

    /// Fills in a survey's nodes and partitions.
    Task<Result<Survey>> nodes() const;
    Task<Result<QList<Survey::Job>>> jobs() const;
    /// The settings of `scontrol show config`.
    Task<Result<QMap<QString, QString>>> settings() const;
    /// Names the running daemon, which keeps its release for as long as it has this name.
    QString instance() const;
    /// Whether every running pod has these files in /etc/slurm.
    Task<Result<bool>> hasFiles(Files files) const;

private:
    Controller(kube::Client &client, Location location, QList<Pod> running)
        : m_client(&client), m_location(std::move(location)), m_running(std::move(running))
    {
    }

    Task<Result<QString>> runIn(Pod pod, QStringList command) const;

    kube::Client *m_client;
    Location m_location;
    QList<Pod> m_running;
};

/// The shell command that does what Controller::run() does.
QString execCommand(const Location &location, const QStringList &command);

} // namespace tenure::slurm
