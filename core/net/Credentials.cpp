#include "Credentials.h"

#include "base/Assign.h"

namespace tenure::net {
namespace {

using namespace std::chrono_literals;

bool hasCome(const QDateTime &time)
{
    return time.isValid() && time <= QDateTime::currentDateTimeUtc();
}

} // namespace

std::chrono::seconds Credentials::restAfter(int setbacks) const
{
    return std::min(2s * (1 << std::min(setbacks, 8)), m_longestRest);
}

Pending<Ok> Credentials::ready(Scope &scope)
{
    const auto result = scope.pending<Ok>();
    const bool isUsable = m_serial > 0 && !m_isRejected && !hasCome(m_grant.expiresAt);
    const auto answer = [this, result, isUsable] {
        result.finish(m_failure && !isUsable ? Status(*m_failure) : Status(Ok()));
    };
    const bool fetches = (!isUsable || hasCome(m_grant.renewAt)) && !m_isFetching && m_rest.hasExpired();
    if (isUsable || !(fetches || m_isFetching)) {
        answer();
    } else {
        // Queued, since a waiter may go on to destroy this object.
        const auto once = Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection);
        connect(this, &Credentials::fetched, this, answer, once);
    }
    if (fetches)
        renew();
    return result;
}

Task<> Credentials::renew()
{
    m_isFetching = true;
    const Result<Grant> grant = co_await fetch();
    if (m_scope.isClosed())
        co_return;
    m_isFetching = false;
    setMessages({});
    if (grant) {
        setGrant(*grant);
        // One that has expired on arrival, as with a wrong clock, is not fetched anew for each request.
        if (hasCome(grant->expiresAt) || hasCome(grant->renewAt))
            m_rest.setRemainingTime(2s);
    } else {
        m_failure = grant.error();
        m_rest.setRemainingTime(grant.failedWith(Error::Kind::Unreachable) ? 1s : restAfter(m_setbacks++));
    }
    emit fetched();
}

void Credentials::setGrant(const Grant &grant)
{
    m_grant = grant;
    ++m_serial;
    m_isRejected = false;
    m_failure.reset();
    m_fetchedAt = QDateTime::currentDateTimeUtc();
}

void Credentials::reject(int serial)
{
    if (serial != m_serial || std::exchange(m_isRejected, true))
        return;
    // A grant that has served for a while has just run out. When new ones keep failing, asking again is no cure.
    if (hasCome(m_fetchedAt.addSecs(30)))
        m_setbacks = 0;
    if (m_setbacks++ > 0)
        m_rest.setRemainingTime(restAfter(m_setbacks - 2));
}

void Credentials::startOver()
{
    m_setbacks = 0;
    m_rest = {};
}

void Credentials::setMessages(const QString &text)
{
    if (assignIfDifferent(m_messages, text))
        emit messagesChanged();
}

} // namespace tenure::net
