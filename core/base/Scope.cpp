#include "Scope.h"

#include "Tr.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace tenure {

void runInBackground(QObject *context, std::function<void()> work, std::function<void()> then)
{
    auto promise = std::make_shared<QPromise<void>>();
    auto *watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, then = std::move(then)] {
        watcher->deleteLater();
        then();
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        work();
        promise->finish();
    });
}

Scope::~Scope()
{
    close();
}

void Scope::close()
{
    m_closed = true;
    while (!m_cancellers.isEmpty())
        m_cancellers.take(m_cancellers.firstKey())();
}

Pending<Ok> Scope::sleep(std::chrono::milliseconds duration)
{
    auto result = pending<Ok>();
    QTimer::singleShot(duration, this, [result] { result.finish(Ok()); });
    return result;
}

Error Scope::cancelled()
{
    return {Error::Kind::Cancelled, Tr::tr("The connection was closed.")};
}

} // namespace tenure
