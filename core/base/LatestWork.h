#pragma once

#include "Scope.h"

#include <QTimer>

namespace tenure {

/// Keeps a costly value up to date in the background. Requests that arrive in a burst, or while the
/// value is being computed, cause one more computation.
template <typename T>
class LatestWork
{
public:
    /// `prepare` runs on this thread and returns the work, which captures by value. `deliver` gets its result.
    LatestWork(std::function<std::function<T()>()> prepare, std::function<void(const T &)> deliver,
               std::chrono::milliseconds delay = std::chrono::milliseconds(20))
        : m_prepare(std::move(prepare)), m_deliver(std::move(deliver))
    {
        m_timer.setSingleShot(true);
        m_timer.setInterval(delay);
        m_timer.callOnTimeout(&m_timer, [this] { start(); });
    }

    void request()
    {
        m_wanted = true;
        if (!m_running && !m_timer.isActive())
            m_timer.start();
    }

    /// Without the delay, for a caller that is about to keep this thread busy.
    void requestNow()
    {
        m_wanted = true;
        m_timer.stop();
        if (!m_running)
            start();
    }

private:
    void start()
    {
        m_wanted = false;
        m_running = true;
        computeInBackground(&m_timer, m_prepare(), [this](const T &value) {
            m_running = false;
            if (m_wanted)
                m_timer.start();
            m_deliver(value);
        });
    }

    std::function<std::function<T()>()> m_prepare;
    std::function<void(const T &)> m_deliver;
    QTimer m_timer;
    bool m_wanted = false;
    bool m_running = false;
};

} // namespace tenure
