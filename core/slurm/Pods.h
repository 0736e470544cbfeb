#pragma once

#include "kube/Client.h"

namespace tenure::slurm {

/// What matters of a pod of one of Slurm's daemons or Jobs.
struct Pod {
    static Pod of(const QJsonObject &object);

    QString name;
    QString container; ///< The daemon's, among sidecars such as munge.
    QString status;    ///< As kubectl shows it: "Running", "CrashLoopBackOff".
    QString mark;      ///< That of the step that restarted it.
    int restarts = 0;
    bool ready = false;
    bool running = false;
    bool crashed = false; ///< The daemon has exited and is not running again.

    bool operator==(const Pod &) const = default;
};

/// By name, without those that are being deleted. `labels` is a selector, and may be empty.
Task<Result<QList<Pod>>> listPods(kube::Client &client, QString ns, QString labels);

/// The end of its log, or why there is none.
Task<QString> logOf(kube::Client &client, QString ns, Pod pod, int lines = 200);

/// The last lines of a log that report an error; failing those, its last line.
QString complaintsIn(const QString &log);

/// Whether every pod of a Deployment is of its latest template, and available.
bool isRolledOut(const QJsonObject &deployment);

} // namespace tenure::slurm
