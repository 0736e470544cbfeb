#pragma once

#include "Result.h"

#include <QCoroTask>
#include <QMap>
#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace tenure {

template <typename T = void>
using Task = QCoro::Task<T>;

/// Runs `work` on a pool thread, then `then` on this thread unless `context` has gone.
void runInBackground(QObject *context, std::function<void()> work, std::function<void()> then);

/// The same for work that gives a value.
template <typename Work, typename Then>
void computeInBackground(QObject *context, Work work, Then then)
{
    auto value = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    runInBackground(
        context, [value, work = std::move(work)] { value->emplace(work()); },
        [value, then = std::move(then)] { then(std::move(**value)); });
}

/// A result that a callback will supply. Copies share it; one coroutine awaits it; the first finish() wins.
template <typename T>
class Pending
{
public:
    void finish(Result<T> result) const
    {
        const auto state = m_state; // The resumed coroutine may destroy this copy.
        if (state->result)
            return;
        state->result.emplace(std::move(result));
        if (state->forget)
            state->forget();
        if (state->waiter)
            state->waiter.resume();
    }

    bool await_ready() const noexcept { return m_state->result.has_value(); }
    void await_suspend(std::coroutine_handle<> waiter) const noexcept { m_state->waiter = waiter; }
    Result<T> await_resume() const { return std::move(*m_state->result); }

private:
    friend class Scope;
    struct State {
        std::optional<Result<T>> result;
        std::coroutine_handle<> waiter;
        std::function<void()> forget;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// Bounds the life of coroutines, which QCoro cannot cancel.
///
/// Every suspension in the core ends in a Pending of some Scope. close() resumes them all with a
/// Cancelled error, and later ones fail at once, so a coroutine that passes errors on has returned
/// by the time close() does. An owner that closes its Scope first in its destructor may therefore
/// use `this` after any co_await. A loop must end on Cancelled.
class Scope : public QObject
{
    Q_OBJECT

public:
    ~Scope() override;

    void close();
    bool isClosed() const { return m_closed; }

    template <typename T>
    Pending<T> pending()
    {
        Pending<T> pending;
        if (m_closed) {
            pending.finish(cancelled());
            return pending;
        }
        const quint64 id = ++m_lastId;
        m_cancellers.insert(id, [pending] { pending.finish(cancelled()); });
        pending.m_state->forget = [this, id] { m_cancellers.remove(id); };
        return pending;
    }

    Pending<Ok> sleep(std::chrono::milliseconds duration);

    /// Runs `work`, which returns a Result<T> and captures by value, on a pool thread.
    template <typename T, typename Work>
    Pending<T> inBackground(Work work)
    {
        auto result = pending<T>();
        computeInBackground(this, std::move(work), [result](Result<T> value) { result.finish(std::move(value)); });
        return result;
    }

    static Error cancelled();

private:
    QMap<quint64, std::function<void()>> m_cancellers;
    quint64 m_lastId = 0;
    bool m_closed = false;
};

} // namespace tenure
