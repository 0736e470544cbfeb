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
    int writes = 0; ///< How often perform() was begun.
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
    QString id;              ///< Begins each step's mark.
    bool takesOver = false;  ///< From an unfinished run, so that something has been changed already.
    bool isConfirmed = true; ///< False if a step ended without its system showing the result.
    QJsonObject memory;      ///< The steps' Context::memory.

    /// Whether it stopped without knowing how its last step stands, so that it can go on under the same id.
    bool isResumable() const;
};

/// Keeps a record of runs. The Runner writes nothing that it could not record first.
class Keeper
{
public:
    Keeper() = default;
    virtual ~Keeper() = default;
    Q_DISABLE_COPY_MOVE(Keeper)

    /// May refuse the run, or have it take over from another, with that one's `id` and `memory`.
    virtual Task<Status> begin(Run &run) = 0;
    /// The step has begun or ended, or is about to write.
    virtual Status record(const Run &run, int index) = 0;
    /// Follows each begin() that succeeded.
    virtual Task<> end(Run run) = 0;
};

/// Carries out plans, one at a time. It knows no system by name, and every write passes through it.
class Runner : public QObject
{
    Q_OBJECT

public:
    explicit Runner(Scope &scope) : m_scope(scope) {}

    void setHandler(const QString &kind, const Handler &handler) { m_handlers.insert(kind, handler); }
    Handler handler(const QString &kind) const { return m_handlers.value(kind); }
    void setKeeper(Keeper *keeper) { m_keeper = keeper; }
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }
    bool isReadOnly() const { return m_readOnly; }
    /// Bounds each wait, in place of the handlers' own limits.
    void setTimeout(std::chrono::seconds timeout) { m_timeout = timeout; }

    /// Refuses a plan with errors, and any plan while read-only or busy.
    Status admit(const Plan &plan) const;
    /// Changes nothing unless the plan is admitted.
    Task<Run> run(Plan plan);
    /// Stops at the next observation. A write that is under way completes.
    void cancel(const Error &why = stoppedByUser());
    static Error stoppedByUser();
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
    Task<Status> runSteps();
    Task<Status> runStep(int index);
    QString markOf(int index) const;
    Status record(int index);
    Task<Status> drive(int index, Context &context);
    Task<Status> write(int index, Context &context);
    Task<Error> explainTimeout(int index, Context &context, std::chrono::seconds limit);
    Task<> recover(QList<Step> steps);
    Task<Status> pause(std::chrono::milliseconds duration);
    void note(int index, const QString &text);

    Scope &m_scope;
    QHash<QString, Handler> m_handlers;
    std::optional<std::chrono::seconds> m_timeout;
    Keeper *m_keeper = nullptr;
    bool m_readOnly = false;

    Run m_run;
    bool m_busy = false;
    std::optional<Error> m_cancelled;
    bool m_changedSomething = false;
    bool m_isWoken = false; ///< Since the last observation began.
    std::optional<Pending<Ok>> m_pause;
};

} // namespace tenure::change
