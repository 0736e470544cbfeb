#pragma once

#include "Config.h"
#include "Pod.h"
#include "Settings.h"

namespace tenure::yunikorn {

/// Where one pod goes, and why.
struct Verdict {
    enum class Outcome {
        Running,
        Pending,
        Rejected,
        Bypassed, ///< Another scheduler has it.
    };

    QString key() const { return ns + u'/' + name; }
    /// "running", "pending", "rejected" or "bypassed", untranslated.
    QString outcomeName() const;
    /// "Pending in root.batch"
    QString headline() const;
    bool operator==(const Verdict &) const = default;

    QString name;
    QString ns;
    QString user;
    QString application;
    QString queue; ///< Empty unless it is placed.
    Outcome outcome = Outcome::Rejected;
    /// What holds a pending pod: "queue-" or "user-or-group-", followed by "resources" or "applications".
    QStringList reasons;
    QStringList why;
};

/// What runs in a queue and below it.
struct QueueUse {
    bool operator==(const QueueUse &) const = default;

    Resources used;
    qsizetype applications = 0;
    int pendingPods = 0;
    /// For a queue that a rule created, which the configuration does not show.
    bool isCreated = false;
    Resources guaranteed;
    Resources max;
    quint64 maxApplications = 0;
};

struct Simulation {
    QList<Verdict> verdicts;     ///< One for each pod, in order.
    QMap<QString, QueueUse> use; ///< By path; only the queues that pods were placed in or below.
};

/// Submits the pods in order. Those on the cluster stay as they are: with a node, they hold their share
/// whatever the limits say; without one, they are pending.
Simulation simulate(const Config &config, const Settings &settings, const Workload &workload);

/// What simulate() leaves out, as a sentence.
QString simulationCaveat();

} // namespace tenure::yunikorn
