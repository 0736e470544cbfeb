#pragma once

#include "Cluster.h"
#include "kube/Client.h"

namespace tenure::slurm {

/// What a controller says now. No store follows it, so it is asked for when needed.
struct Survey {
    struct Node {
        QString state; ///< As sinfo prints it.
        QString reason;

        bool isDrained() const { return state.startsWith("drain") || state.startsWith("fail"); }
        /// Whether Tenure drained it for a move.
        bool isDrainedByUs() const;
        /// Whether someone else took it out of service.
        bool hasFault() const;
    };
    struct Job {
        QString id;
        QString user;
        QString name;
        QStringList nodes; ///< Empty while it waits.
        QString partition;
        QString timeLeft;

        /// "12 (train, by alice)".
        QString title() const;
    };

    std::optional<Error> error; ///< Why the controller could not be asked.
    QString release;            ///< Such as "22.05.8".
    QMap<QString, Node> nodes;
    QList<Job> jobs;
    QMap<QString, QString> partitions; ///< Whether each is "up", "down", "drain" or "inact".
    /// When the Job that generates the files last completed, as a revision of the API server; else 0.
    qint64 jobRevision = 0;
};

/// The reason given to Slurm for nodes that are about to leave.
constexpr QLatin1String drainReason("Tenure: leaving this cluster");

/// By cluster name.
using Surveys = QMap<QString, Survey>;

/// Those of the jobs that run on any of the nodes.
QList<Survey::Job> jobsOn(QList<Survey::Job> jobs, const QSet<QString> &nodes);

/// What each Controller::instance() has given as its release, so that it is asked once.
using KnownReleases = QHash<QString, QString>;

/// `releases` outlives the task.
Task<Survey> survey(kube::Client &client, Cluster cluster, KnownReleases &releases);

} // namespace tenure::slurm
