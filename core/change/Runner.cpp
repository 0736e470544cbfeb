#include "Runner.h"

#include "base/Assign.h"
#include "base/Phrasebook.h"
#include "base/Tr.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QTimer>
#include <QUuid>

namespace tenure::change {
namespace {

using namespace std::chrono_literals;

constexpr int maxStaleWrites = 8;
constexpr int maxUnanswered = 4;
constexpr auto retryPause = 150ms;
constexpr auto shortestPause = 10ms;
constexpr auto longestPause = 2000ms;

/// These say nothing against the step itself, so the user decides what happens next.
bool leavesOutcomeOpen(const Error &error)
{
    using enum Error::Kind;
    return QList{TimedOut, Unreachable, Unauthenticated, Cancelled}.contains(error.kind);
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

bool Run::isResumable() const
{
    return state == State::Running || (state == State::Unfinished && leavesOutcomeOpen(error));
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
    run.id = QUuid::createUuid().toString(QUuid::Id128).first(12);
    m_run = run;
    m_busy = true;
    m_cancelled.reset();
    m_changedSomething = false;
    emit started();

    Status begun = Ok();
    if (m_keeper)
        begun = co_await m_keeper->begin(m_run);
    m_changedSomething = begun && m_run.takesOver;
    Status done = begun;
    if (begun)
        done = co_await runSteps();
    m_run.state = Run::State::Verified;
    if (!done) {
        m_run.state = m_changedSomething ? Run::State::Unfinished : Run::State::Refused;
        m_run.error.kind = done.error().kind;
        m_run.error.summary = done.error().summary;
        if (m_run.error.advice.isEmpty())
            m_run.error.advice = done.error().advice;
    }
    if (begun && m_keeper)
        co_await m_keeper->end(m_run);
    m_busy = false;
    run = m_run;
    if (!m_scope.isClosed())
        emit finished();
    co_return run;
}

Task<Status> Runner::runSteps()
{
    const QList<Step> steps = m_run.plan.steps;
    for (int index = 0; index < steps.size(); ++index) {
        const Status done = co_await runStep(index);
        if (done)
            continue;
        for (int later = index + 1; later < steps.size(); ++later) {
            m_run.steps[later].state = Progress::State::Skipped;
            emit progressed(later);
        }
        if (m_changedSomething && !leavesOutcomeOpen(done.error()))
            co_await recover(steps[index].onFailure);
        co_return done;
    }
    co_return Ok();
}

/// By the sentence and not the position, since a resumed plan lacks the steps that are no longer needed. In English,
/// since whoever resumes it may speak another language.
QString Runner::markOf(int index) const
{
    const Progress &progress = m_run.steps[index];
    const auto isLike = [&progress](const Progress &other) { return other.step.sentence == progress.step.sentence; };
    const QString identity = inEnglish(progress.step.sentence) + (progress.isRecovery ? "/recovery/" : "/") +
                             QString::number(std::ranges::count_if(m_run.steps.first(index), isLike));
    return m_run.id + u'-' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().first(8);
}

Status Runner::record(int index)
{
    return m_keeper ? m_keeper->record(m_run, index) : Ok();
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
        if (assignIfDifferent(m_run.steps[index].log, log))
            emit progressed(index);
    };
    Context context{m_run.steps[index].step.arguments,      markOf(index), m_run.memory, false, showLog,
                    [this, index] { return record(index); }};
    // Only before a write is a failure to record a reason to stop.
    static_cast<void>(record(index));
    QElapsedTimer clock;
    clock.start();

    const Status done = co_await drive(index, context);

    Progress &progress = m_run.steps[index];
    progress.took = std::chrono::milliseconds(clock.elapsed());
    progress.state = done ? Progress::State::Done : Progress::State::Failed;
    if (!done)
        progress.note = done.error().text();
    static_cast<void>(record(index));
    emit progressed(index);
    co_return done;
}

Task<Status> Runner::drive(int index, Context &context)
{
    const Handler handler = m_handlers.value(m_run.steps[index].step.kind);
    const std::chrono::seconds limit = m_timeout.value_or(handler.timeout);
    QElapsedTimer clock;
    clock.start();
    std::shared_ptr<kube::Watcher> watcher;
    for (int unanswered = 0;;) {
        if (m_cancelled)
            co_return std::as_const(*m_cancelled);
        m_isWoken = false;
        const Result<Observation> seen = co_await handler.observe(context);
        // Once something has changed, it is better to sit out a broken connection than to stop half-way.
        const bool sitsOut =
            seen.failedWith(Error::Kind::Unreachable) && (m_changedSomething || ++unanswered < maxUnanswered);
        if (!seen && !sitsOut)
            co_return seen.error();
        note(index, seen ? seen->note : seen.error().summary);
        if (seen && seen->state == Observation::State::Done) {
            m_run.isConfirmed = m_run.isConfirmed && seen->isConfirmed;
            co_return Ok();
        }

        if (seen && seen->state == Observation::State::ToDo && handler.perform && !context.performed && !m_cancelled) {
            if (const Status wrote = co_await write(index, context); !wrote)
                co_return wrote;
            continue;
        }

        const std::chrono::milliseconds waited(clock.elapsed());
        if (limit > 0s && waited >= limit)
            co_return co_await explainTimeout(index, context, limit);
        if (handler.watch && !watcher) {
            watcher = handler.watch(context.arguments);
            connect(watcher.get(), &kube::Watcher::changed, this, &Runner::wake);
        }
        const auto rest = std::clamp(waited / (watcher ? 6 : 24), shortestPause, longestPause);
        if (const Status paused = co_await pause(rest); !paused)
            co_return paused;
    }
}

/// Succeeds if the step is worth observing again: it was performed, or should be tried afresh.
Task<Status> Runner::write(int index, Context &context)
{
    const Handler handler = m_handlers.value(m_run.steps[index].step.kind);
    const int attempt = ++m_run.steps[index].writes;
    if (const Status recorded = record(index); !recorded)
        co_return recorded;
    const QJsonObject memoryBefore = m_run.memory;
    const Status wrote = co_await handler.perform(context);
    context.performed = bool(wrote);
    m_changedSomething = m_changedSomething || wrote || m_run.memory != memoryBefore;
    if (wrote || (wrote.failedWith(Error::Kind::Outdated) && attempt < maxStaleWrites))
        co_return Ok();
    if (!leavesOutcomeOpen(wrote.error()) || wrote.failedWith(Error::Kind::Unauthenticated))
        co_return wrote;

    // The write may have landed although its reply did not.
    if (const Status slept = co_await m_scope.sleep(attempt * retryPause); !slept)
        co_return slept.error();
    const Result<Observation> seen = co_await handler.observe(context);
    const bool missed = seen && seen->state == Observation::State::ToDo;
    m_changedSomething = m_changedSomething || !missed;
    if (wrote.failedWith(Error::Kind::Unreachable) && attempt < maxUnanswered)
        co_return Ok();
    co_return wrote;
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
                    Tr::tr("Nothing was undone. Remove the cause or wait, then finish the change."));
}

Task<Status> Runner::pause(std::chrono::milliseconds duration)
{
    if (const Status slept = co_await m_scope.sleep(shortestPause); !slept || m_cancelled || m_isWoken)
        co_return slept;
    const Pending<Ok> rest = m_scope.sleep(duration - shortestPause);
    m_pause = rest;
    const Status slept = co_await rest;
    m_pause.reset();
    co_return slept;
}

void Runner::note(int index, const QString &text)
{
    if (assignIfDifferent(m_run.steps[index].note, text))
        emit progressed(index);
}

Error Runner::stoppedByUser()
{
    return {Error::Kind::Cancelled, Tr::tr("The change was stopped.")};
}

void Runner::cancel(const Error &why)
{
    m_cancelled = why;
    wake();
}

void Runner::wake()
{
    m_isWoken = true;
    // Not at once: the caller may be in the middle of updating what a handler reads.
    if (m_pause)
        QTimer::singleShot(0, this, [pause = *m_pause] { pause.finish(Ok()); });
}

} // namespace tenure::change
