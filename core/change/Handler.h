#pragma once

#include "base/Scope.h"
#include "kube/Store.h"

#include <QDateTime>
#include <QJsonObject>

namespace tenure::change {

/// What a system shows of one step. A conflict, or work that went wrong, is an Error instead.
struct Observation {
    enum class State {
        ToDo,    ///< Nothing stands in the way of perform().
        Waiting, ///< Under way, or waiting for something else.
        Done,
    };

    static Observation toDo() { return {State::ToDo, {}}; }
    /// `what` is a sentence saying what is missing; it also explains a time-out.
    static Observation waiting(QString what) { return {State::Waiting, std::move(what)}; }
    /// `evidence` is a sentence saying what was seen.
    static Observation done(QString evidence = {}) { return {State::Done, std::move(evidence)}; }
    /// Ends the step although the system cannot be asked. `why` is a sentence saying so.
    static Observation unconfirmed(QString why) { return {State::Done, std::move(why), false}; }

    State state = State::ToDo;
    QString note;
    bool isConfirmed = true;
};

/// What a handler is given. It outlives the handler's coroutines.
struct Context {
    QJsonObject arguments;
    /// Differs for each step of each run, and is the same when the run is resumed. Work that leaves no other trace is
    /// marked with it, so that observe() can tell whether it happened.
    QString mark;
    /// Shared by the steps of one run, for what one learns and a later one needs.
    QJsonObject &memory;
    /// Whether perform() has succeeded for this step.
    bool performed = false;
    /// Replaces the log shown under the step.
    std::function<void(const QString &)> showLog;

    /// Saves `memory` now, for a perform() of several writes that a crash could separate.
    std::function<Status()> remember;

    /// What observe() found to do. A perform() follows its observe() at once, and so need not ask again.
    QJsonValue found;

    QString text(const char *key) const { return arguments[key].toString(); }
};

/// How one kind of step is carried out. The Runner observes; performs if that says ToDo; and observes
/// again until Done. A perform() that fails with Outdated is observed and tried afresh.
struct Handler {
    std::function<Task<Result<Observation>>(Context &)> observe;
    /// Empty for a step that only waits. The only place where the product writes to a system.
    std::function<Task<Status>(Context &)> perform;
    /// May explain a time-out further, in whole sentences.
    std::function<Task<QString>(Context &)> diagnose;
    /// Begins to watch what the step waits for. The step is then observed at each change, and less often otherwise.
    std::function<std::shared_ptr<kube::Watcher>(const QJsonObject &arguments)> watch;
    /// Zero waits without end. The user's own limit, if given, replaces it.
    std::chrono::seconds timeout{120};
    /// Shell commands that do what the step with these arguments does, or that show what it waits for.
    std::function<QStringList(const QJsonObject &arguments)> commands;
    /// What Kubernetes must allow the step with these arguments. A plan is refused whole if any is missing.
    std::function<QList<kube::Right>(const QJsonObject &arguments)> rights;
};

} // namespace tenure::change
