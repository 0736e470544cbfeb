#include "WorkQueue.h"

#include <QTimer>

namespace tenure::sandbox {

void WorkQueue::add(const QString &key)
{
    if (!m_keys.contains(key))
        m_keys.append(key);
    drain();
}

void WorkQueue::setPaused(bool paused)
{
    m_paused = paused;
    drain();
}

Task<> WorkQueue::drain()
{
    if (std::exchange(m_draining, true))
        co_return;
    const std::chrono::milliseconds gather(2);
    while (!m_paused && !m_keys.isEmpty()) {
        if (const Status slept = co_await m_scope.sleep(gather); !slept || m_paused)
            break;
        const QString key = m_keys.takeFirst();
        if (const Status done = co_await m_reconcile(key); done) {
            m_failures.remove(key);
        } else if (!std::exchange(m_retrying[key], true)) {
            const int pause = 10 << std::min(m_failures[key]++, 7);
            QTimer::singleShot(pause, &m_scope, [this, key] {
                m_retrying.remove(key);
                add(key);
            });
        }
    }
    m_draining = false;
}

} // namespace tenure::sandbox
