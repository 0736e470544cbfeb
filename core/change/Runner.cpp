#include "Runner.h"

#include "base/Tr.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUuid>

namespace tenure::change {
namespace {

using namespace std::chrono_literals;

constexpr int maxStaleWrites = 8;
constexpr auto shortestPause = 20ms;
constexpr auto longestPause = 2000ms;

/// After these nobody knows what state the system is in, so the user decides what happens next.
bool leavesOutcomeOpen(const Error &error)
{
    return error.kind == Error::Kind::TimedOut || error.kind == Error::Kind::Unreachable ||
           error.kind == Error::Kind::Cancelled;
}

} // namespace

Status Runner::admit(const Plan &plan) const
{
    if (m_readOnly) {
        return Error(Error::Kind::Refused, Tr::tr("Tenure is in read-only mode, so nothing was changed."),
                     Tr::tr("Turn it off to apply the plan."));
    }
    if (m_busy)
        return Error(Error::Kind::Refused, Tr::tr("Another change is running."), Tr::tr("Wait for it to end."));
    if (hasErrors(plan.problems))
        return Error(Error::Kind::Invalid, Tr::tr("The plan has errors."), Tr::tr("Correct them first."));
    for (const Step &step : plan.steps) {
        for (const Step &each : step.onFailure + QList<Step>{step}) {
            if (!m_handlers.contains(each.kind))
                return Error(Error::Kind::Invalid, Tr::tr("Tenure cannot run a step of kind %1.").arg(each.kind));
        }
    }
    return Ok();
}

Task<Run> Runner::run(Plan plan)
{
    Run run;
    run.plan = plan;
    if (const Status admitted = admit(plan); !admitted) {
        run.state = Run::State::Refused;
        run.error = admitted.error();
        co_return run;
    }
    for (const Step &step : std::as_const(plan.steps))
        run.steps.append(Progress{.step = step});
    m_run = run;
    m_runId = QUuid::createUuid().toString(QUuid::Id128).first(12);
    m_memory = {};
    m_busy = true;
    m_cancelled = m_changedSomething = false;
    emit started();

    Run::State ending = Run::State::Verified;
    for (int index = 0; index < plan.steps.size(); ++index) {
        const Status done = co_await runStep(index);
        if (done)
            continue;
        m_run.error = done.error();
        for (int later = index + 1; later < plan.steps.size(); ++later) {
            m_run.steps[later].state = Progress::State::Skipped;
            emit progressed(later);
        }
        if (m_changedSomething && !leavesOutcomeOpen(done.error()))
            co_await recover(plan.steps[index].onFailure);
        ending = m_changedSomething ? Run::State::Unfinished : Run::State::Refused;
        break;
    }
    m_run.state = ending;
    m_busy = false;
    run = m_run;
    if (!m_scope.isClosed())
        emit finished();
    co_return run;
}

Task<> Runner::recover(QList<Step> steps)
{
    for (const Step &step : std::as_const(steps)) {
        m_run.steps.append(Progress{.step = step, .isRecovery = true});
        const Status done = co_await runStep(int(m_run.steps.size()) - 1);
        if (!done) {
            m_run.error.advice = Tr::tr("Putting things back failed too: %1").arg(done.error().text());
            break;
        }
    }
}

Task<Status> Runner::runStep(int index)
{
    m_run.steps[index].state = Progress::State::Running;
    emit progressed(index);
    const auto showLog = [this, index](const QString &log) {
        if (std::exchange(m_run.steps[index].log, log) != log)
            emit progressed(index);
    };
    Context context{m_run.steps[index].step.arguments, m_runId + u'-' + QString::number(index), m_memory, false,
                    showLog};
    QElapsedTimer clock;
    clock.start();

    const Status done = co_await drive(index, context);

    Progress &progress = m_run.steps[index];
    progress.took = std::chrono::milliseconds(clock.elapsed());
    progress.state = done ? Progress::State::Done : Progress::State::Failed;
    if (!done)
        progress.note = done.error().text();
    emit progressed(index);
    co_return done;
}

Task<Status> Runner::drive(int index, Context &context)
{
    const Handler handler = m_handlers.value(m_run.steps[index].step.kind);
    const std::chrono::seconds limit = m_timeout.value_or(handler.timeout);
    QElapsedTimer clock;
    clock.start();
    for (int staleWrites = 0;;) {
        if (m_cancelled) {
            co_return Error(Error::Kind::Cancelled, Tr::tr("The change was stopped."),
                            Tr::tr("Review it again to finish it."));
        }
        const Result<Observation> seen = co_await handler.observe(context);
        // Once something has changed, it is better to sit out a broken connection than to stop half-way.
        if (!seen && !(m_changedSomething && seen.failedWith(Error::Kind::Unreachable)))
            co_return seen.error();
        note(index, seen ? seen->note : seen.error().summary);
        if (seen && seen->state == Observation::State::Done)
            co_return Ok();

        if (seen && seen->state == Observation::State::ToDo && handler.perform && !context.performed && !m_cancelled) {
            const Status wrote = co_await handler.perform(context);
            if (wrote.failedWith(Error::Kind::Outdated) && ++staleWrites < maxStaleWrites)
                continue;
            m_changedSomething = m_changedSomething || wrote || leavesOutcomeOpen(wrote.error());
            if (!wrote)
                co_return wrote;
            context.performed = true;
            continue;
        }

        const std::chrono::milliseconds waited(clock.elapsed());
        if (limit > 0s && waited >= limit)
            co_return co_await explainTimeout(index, context, limit);
        if (const Status paused = co_await pause(std::clamp(waited / 8, shortestPause, longestPause)); !paused)
            co_return paused;
    }
}

Task<Error> Runner::explainTimeout(int index, Context &context, std::chrono::seconds limit)
{
    const QString sentence = m_run.steps[index].step.sentence;
    QStringList parts;
    parts << Tr::tr("“%1” did not finish in %n second(s).", nullptr, int(limit.count())).arg(sentence)
          << m_run.steps[index].note;
    const Handler handler = m_handlers.value(m_run.steps[index].step.kind);
    if (handler.diagnose)
        parts.append(co_await handler.diagnose(context));
    parts.removeAll(QString());
    co_return Error(Error::Kind::TimedOut, parts.join(u' '),
                    Tr::tr("Nothing was undone. Remove the cause or wait, then apply the change again."));
}

Task<Status> Runner::pause(std::chrono::milliseconds duration)
{
    if (const Status slept = co_await m_scope.sleep(shortestPause); !slept || m_cancelled)
        co_return slept;
    const Pending<Ok> rest = m_scope.sleep(duration - shortestPause);
    m_pause = rest;
    const Status slept = co_await rest;
    m_pause.reset();
    co_return slept;
}

void Runner::note(int index, const QString &text)
{
    if (std::exchange(m_run.steps[index].note, text) != text)
        emit progressed(index);
}

void Runner::cancel()
{
    m_cancelled = true;
    wake();
}

void Runner::wake()
{
    // Not at once: the caller may be in the middle of updating what a handler reads.
    if (m_pause)
        QTimer::singleShot(0, this, [pause = *m_pause] { pause.finish(Ok()); });
}

} // namespace tenure::change
