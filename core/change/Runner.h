#pragma once

#include "Handler.h"
#include "Plan.h"

#include <QHash>

namespace tenure::change {

/// How one step of a run stands.
struct Progress {
    enum class State { Pending, Running, Done, Failed, Skipped };

    Step step;
    bool isRecovery = false; ///< One of a failed step's `onFailure`.
    State state = State::Pending;
    QString note;
    QString log;
    std::chrono::milliseconds took{0};
};

/// A plan under way or ended.
struct Run {
    enum class State {
        Running,
        Verified,
        Refused,    ///< Failed before anything was changed.
        Unfinished, ///< Failed or was stopped after a change.
    };

    Plan plan;
    QList<Progress> steps; ///< The plan's, then any recovery steps.
    State state = State::Running;
    Error error;
};

/// Carries out plans, one at a time. It knows no system by name, and every write passes through it.
class Runner : public QObject
{
    Q_OBJECT

public:
    explicit Runner(Scope &scope) : m_scope(scope) {}

    void setHandler(const QString &kind, Handler handler) { m_handlers.insert(kind, std::move(handler)); }
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }
    bool isReadOnly() const { return m_readOnly; }
    /// Bounds each wait, in place of the handlers' own limits.
    void setTimeout(std::chrono::seconds timeout) { m_timeout = timeout; }

    /// Refuses a plan with errors, and any plan while read-only or busy.
    Status admit(const Plan &plan) const;
    /// Changes nothing unless the plan is admitted.
    Task<Run> run(Plan plan);
    /// Stops at the next observation. A write that is under way completes.
    void cancel();
    /// Says that a system changed, so that a waiting step looks again soon.
    void wake();

    bool isBusy() const { return m_busy; }
    /// The run under way, or the last one.
    const Run &current() const { return m_run; }

signals:
    void started();
    /// The step changed, or was appended.
    void progressed(int index);
    void finished();

private:
    Task<Status> runStep(int index);
    Task<Status> drive(int index, Context &context);
    Task<Error> explainTimeout(int index, Context &context, std::chrono::seconds limit);
    Task<> recover(QList<Step> steps);
    Task<Status> pause(std::chrono::milliseconds duration);
    void note(int index, const QString &text);

    Scope &m_scope;
    QHash<QString, Handler> m_handlers;
    std::optional<std::chrono::seconds> m_timeout;
    bool m_readOnly = false;

    Run m_run;
    QString m_runId;
    QJsonObject m_memory;
    bool m_busy = false;
    bool m_cancelled = false;
    bool m_changedSomething = false;
    std::optional<Pending<Ok>> m_pause;
};

} // namespace tenure::change
