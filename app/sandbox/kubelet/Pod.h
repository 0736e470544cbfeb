#pragma once

#include "Workload.h"

#include <QTimer>

#include <memory>

namespace tenure::sandbox {

/// One pod on the node: runs its workload, restarts it by its policy, and keeps its log and status.
class Pod : public QObject
{
    Q_OBJECT

public:
    Pod(QJsonObject object, std::unique_ptr<Workload> workload);

    QString uid() const;
    /// The ConfigMap that it mounts, as "namespace/name"; empty if none.
    QString configMap() const;
    Workload &workload() { return *m_workload; }

    bool hasBegun() const { return !m_startedAt.isEmpty(); }
    bool isRunning() const { return m_running; }
    void begin();
    void terminate();

    /// A merge patch for the pod's status.
    QJsonObject status() const;
    QByteArray log(bool previous) const { return previous && m_running ? m_previousLog : m_log; }

signals:
    void changed();

private:
    void onExit(int code);
    bool isFinished() const { return !m_running && !m_restart.isActive() && (hasBegun() || m_terminating); }

    QJsonObject m_object;
    std::unique_ptr<Workload> m_workload;
    QTimer m_restart;
    QByteArray m_log;
    QByteArray m_previousLog;
    QString m_startedAt;
    QString m_readyChangedAt;
    QJsonObject m_lastExit;
    int m_restarts = 0;
    int m_failuresInARow = 0;
    bool m_running = false;
    bool m_ready = false;
    bool m_terminating = false;
};

} // namespace tenure::sandbox
