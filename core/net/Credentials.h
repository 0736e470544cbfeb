#pragma once

#include "Certificates.h"

#include <QDateTime>
#include <QDeadlineTimer>

namespace tenure::net {

/// What a client presents for a while. Times that are not set never come.
struct Grant {
    QString token;
    ClientCertificate certificate;
    QDateTime renewAt; ///< From then on, a new one is fetched in the background.
    QDateTime expiresAt;
};

/// Credentials that are fetched, and fetched again when they expire or are rejected: one fetch at a time,
/// and after a failure not at once, since a fetch may open a browser or count towards a lock-out.
///
/// A subclass closes scope() first in its destructor.
class Credentials : public QObject
{
    Q_OBJECT

public:
    /// Waits, in the caller's scope, until grant() is fit for use.
    Pending<Ok> ready(Scope &scope);
    const Grant &grant() const { return m_grant; }
    /// Differs for each grant.
    int serial() const { return m_serial; }
    /// Says that the server answered 401 to that grant.
    void reject(int serial);
    /// Lets the next request fetch at once, whatever went before.
    void startOver();

    /// What a fetch that is under way has said to the user.
    const QString &messages() const { return m_messages; }

signals:
    void messagesChanged();
    void fetched();

protected:
    /// The rest after a failure doubles, up to `longestRest`.
    explicit Credentials(std::chrono::seconds longestRest = std::chrono::minutes(5)) : m_longestRest(longestRest) {}

    virtual Task<Result<Grant>> fetch() = 0;

    Scope &scope() { return m_scope; }
    void setGrant(const Grant &grant);
    void setMessages(const QString &text);

private:
    Task<> renew();
    std::chrono::seconds restAfter(int setbacks) const;

    std::chrono::seconds m_longestRest;
    Scope m_scope;
    Grant m_grant;
    int m_serial = 0;
    bool m_isRejected = false;
    bool m_isFetching = false;
    std::optional<Error> m_failure;
    int m_setbacks = 0;    ///< Failures and rejections in a row.
    QDeadlineTimer m_rest; ///< No fetch begins before it expires.
    QDateTime m_fetchedAt;
    QString m_messages;
};

} // namespace tenure::net
