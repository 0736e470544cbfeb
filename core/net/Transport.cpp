#include "Transport.h"

#include "Proxy.h"
#include "ProxyRelay.h"
#include "base/Assign.h"
#include "base/Tr.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#ifdef Q_OS_UNIX
#include <QDir>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

namespace tenure::net {
namespace {

using namespace std::chrono_literals;

constexpr qint64 maxReplySize = qint64(1) << 30;
constexpr auto connectTimeout = 10s;
// Silence is counted in ticks, so that time spent asleep or busy does not count.
constexpr auto tickLength = 500ms;
constexpr int ticksUntilPulse = 6;
constexpr int ticksBetweenProbes = 2;
constexpr int ticksUntilDead = 40;
// Qt opens six HTTP/1.1 connections to a host, and queues HTTP/2 streams beyond a hundred.
constexpr int lastingPerManager = 6;
constexpr int lastingPerMultiplexedManager = 60;

// Set on a reply by the handlers that know more than its error code will tell.
constexpr auto tlsFaultProperty = "tlsFault";
constexpr auto abortCauseProperty = "abortCause";
constexpr auto interruptedProperty = "interrupted";
constexpr auto connectedProperty = "madeItsConnection";

void abortFor(QNetworkReply *reply, const QString &cause)
{
    reply->setProperty(abortCauseProperty, cause);
    reply->abort();
}

/// Over HTTP/2, Qt writes a request's head and its body apart, and Nagle's rule then holds the body back for the
/// server's delayed acknowledgement: 40 ms for each write. Qt hides its sockets, so this turns the rule off for
/// all that the program has. For a descriptor that is no TCP socket, the call fails and changes nothing.
void sendWithoutDelay()
{
#ifdef Q_OS_UNIX
    const int on = 1;
    for (const QString &descriptor : QDir("/dev/fd").entryList(QDir::System, QDir::Unsorted))
        setsockopt(descriptor.toInt(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
#endif
}

bool saysOnlyThatItIsUnknown(const QSslError &error, const QSslCertificate &certificate)
{
    static const QList<QSslError::SslError> unknown{
        QSslError::UnableToGetLocalIssuerCertificate, QSslError::UnableToVerifyFirstCertificate,
        QSslError::SelfSignedCertificate, QSslError::SelfSignedCertificateInChain, QSslError::CertificateUntrusted};
    return !certificate.isNull() && error.certificate() == certificate && unknown.contains(error.error());
}

} // namespace

Transport::Transport(const Endpoint &endpoint, std::function<Result<QNetworkRequest>()> pulse)
    : m_endpoint(endpoint), m_pulse(std::move(pulse))
{
    m_ticker.setInterval(tickLength);
    m_ticker.callOnTimeout(this, &Transport::tick);
}

Transport::~Transport()
{
    for (QNetworkReply *reply : findChildren<QNetworkReply *>())
        reply->disconnect(this);
}

void Transport::checkSize(QNetworkReply &reply, qint64 size)
{
    if (size > maxReplySize)
        abortFor(&reply, Tr::tr("its reply is larger than the limit of 1 GiB"));
}

int Transport::statusOf(const QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Qt reports HTTP's own failures as errors too.
    return reply.error() == QNetworkReply::NoError || status >= 300 ? status : 0;
}

QString Transport::causeOf(const QNetworkReply &reply)
{
    for (const char *property : {tlsFaultProperty, abortCauseProperty}) {
        if (const QVariant cause = reply.property(property); cause.isValid())
            return cause.toString();
    }
    const auto *relay = reply.manager()->findChild<ProxyRelay *>(QString(), Qt::FindDirectChildrenOnly);
    return relay && !relay->fault().isEmpty() ? relay->fault() : reply.errorString();
}

bool Transport::isUntrusted(const QNetworkReply &reply)
{
    return reply.property(tlsFaultProperty).isValid() || reply.error() == QNetworkReply::SslHandshakeFailedError;
}

bool Transport::wasInterrupted(const QNetworkReply &reply)
{
    return reply.property(interruptedProperty).toBool();
}

QNetworkAccessManager *Transport::newManager()
{
    auto *manager = new QNetworkAccessManager(this);
    manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    manager->setProxy(toQtProxy(m_endpoint, manager));
    return manager;
}

QNetworkAccessManager *Transport::managerFor(Use use)
{
    if (m_managers.isEmpty())
        m_managers.append(newManager());
    if (!use.isLasting)
        return m_managers.first();
    QHash<const QNetworkAccessManager *, int> load;
    for (auto it = m_open.cbegin(); it != m_open.cend(); ++it)
        load[it.key()->manager()] += it->isLasting ? 1 : 0;
    for (QNetworkAccessManager *manager : m_managers.mid(m_isMultiplexed ? 0 : 1)) {
        if (load.value(manager) < (m_isMultiplexed ? lastingPerMultiplexedManager : lastingPerManager))
            return manager;
    }
    return m_managers.emplaceBack(newManager());
}

QNetworkReply *Transport::send(QNetworkAccessManager &manager, QNetworkRequest prepared, const Request &request)
{
    prepared.setDecompressedSafetyCheckThreshold(maxReplySize);
    QNetworkReply *reply = request.method == "GET" ? manager.get(prepared)
                                                   : manager.sendCustomRequest(prepared, request.method, request.body);
    connect(reply, &QNetworkReply::encrypted, this, sendWithoutDelay);
    connect(reply, &QNetworkReply::sslErrors, this, [this, reply](QList<QSslError> errors) {
        errors.removeIf([this](const QSslError &error) { return saysOnlyThatItIsUnknown(error, m_endpoint.trusted); });
        if (errors.isEmpty())
            reply->ignoreSslErrors();
        else
            reply->setProperty(tlsFaultProperty, errors.first().errorString());
    });
    connect(reply, &QObject::destroyed, this, [this, reply] {
        m_open.remove(reply);
        if (!m_retired.isEmpty())
            QTimer::singleShot(0, this, &Transport::deleteRetired);
    });
    return reply;
}

QNetworkReply *Transport::start(const QNetworkRequest &prepared, const Request &request, Use use)
{
    // A pooled connection would go on presenting the old certificate.
    const QSslCertificate identity = prepared.sslConfiguration().localCertificate();
    if (assignIfDifferent(m_identity, identity))
        reconnect();

    QNetworkReply *reply = send(*managerFor(use), prepared, request);
    m_open.insert(reply, use);
    if (!m_ticker.isActive() && !m_endpoint.pulsePath.isEmpty())
        m_ticker.start();

    auto *limit = new QTimer(reply);
    limit->setSingleShot(true);
    limit->start(request.idleTimeout);
    limit->callOnTimeout(this, [this, reply, limit] {
        const bool wasConnecting = limit->intervalAsDuration() == connectTimeout;
        if (m_managers.contains(reply->manager()))
            m_retired += std::exchange(m_managers, {});
        abortFor(reply,
                 wasConnecting ? Tr::tr("no connection was made in 10 seconds") : Tr::tr("it stopped answering"));
    });
    const auto wait = [limit, idle = request.idleTimeout] { limit->start(idle); };
    const auto hear = [this, reply, wait] {
        wait();
        // An answer on a newer connection says nothing of the requests that are left on an older one.
        if (m_retired.contains(reply->manager()) || !hasReadsLeftBehind()) {
            m_silentTicks = 0;
            ++m_timesHeard;
        }
        checkSize(*reply, reply->bytesAvailable());
    };
    connect(reply, &QNetworkReply::socketStartedConnecting, limit, [reply, limit] {
        reply->setProperty(connectedProperty, true);
        limit->start(connectTimeout);
    });
    connect(reply, &QNetworkReply::requestSent, limit, wait);
    connect(reply, &QNetworkReply::metaDataChanged, this, hear);
    connect(reply, &QNetworkReply::metaDataChanged, this,
            [reply] { checkSize(*reply, reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()); });
    connect(reply, &QNetworkReply::readyRead, this, hear);
    connect(reply, &QNetworkReply::finished, limit, &QTimer::stop);
    connect(reply, &QNetworkReply::finished, this, [this, reply] { finish(reply); });
    return reply;
}

void Transport::finish(QNetworkReply *reply)
{
    m_open.remove(reply);
    const int status = statusOf(*reply);
    if (status > 0)
        m_isMultiplexed = reply->attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
    // After a 401, Qt 6.4 may never send another request on that HTTP/2 connection.
    if ((status == 0 && m_open.isEmpty()) || (status == 401 && m_managers.contains(reply->manager())))
        m_retired += std::exchange(m_managers, {});
}

bool Transport::hasReadsLeftBehind() const
{
    return !m_retired.isEmpty() && std::any_of(m_open.keyBegin(), m_open.keyEnd(), [this](QNetworkReply *reply) {
        return m_open[reply].isInterruptible && m_retired.contains(reply->manager());
    });
}

bool Transport::hasReadsOnOldConnections() const
{
    return std::any_of(m_open.keyBegin(), m_open.keyEnd(), [this](QNetworkReply *reply) {
        return m_open[reply].isInterruptible && !m_open[reply].isLasting &&
               !reply->property(connectedProperty).toBool();
    });
}

void Transport::tick()
{
    if (m_open.isEmpty()) {
        m_ticker.stop();
        return;
    }
    const int overdue = ++m_silentTicks - ticksUntilPulse;
    if (m_silentTicks == ticksUntilDead) {
        m_silentTicks = ticksUntilPulse;
        m_retired += std::exchange(m_managers, {});
        const QList<QNetworkReply *> replies = m_open.keys();
        for (QNetworkReply *reply : replies) {
            if (m_open.contains(reply))
                abortFor(reply, Tr::tr("it stopped answering"));
        }
    } else if (overdue >= 0 && overdue % ticksBetweenProbes == 0) {
        askPulse(overdue > 0 || m_managers.isEmpty() || hasReadsLeftBehind());
    }
}

void Transport::askPulse(bool onNewConnection)
{
    auto prepared = m_pulse();
    if (!prepared)
        return;
    prepared->setTransferTimeout(int(std::chrono::milliseconds(connectTimeout).count()));
    QNetworkAccessManager *manager = onNewConnection ? m_retired.emplaceBack(newManager()) : m_managers.first();
    QNetworkReply *reply = send(*manager, *prepared, {"GET", m_endpoint.pulsePath});
    connect(reply, &QNetworkReply::finished, this, [this, reply, onNewConnection, heard = m_timesHeard] {
        reply->deleteLater();
        if (statusOf(*reply) == 0 || heard != m_timesHeard)
            return;
        m_silentTicks = 0;
        ++m_timesHeard;
        // Over HTTP/1.1 the pulse took another connection than any request that is waiting.
        const bool isShared = reply->attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
        if (onNewConnection || (!isShared && hasReadsOnOldConnections()))
            reconnect();
    });
}

void Transport::reconnect()
{
    m_retired += std::exchange(m_managers, {});
    const QList<QNetworkReply *> replies = m_open.keys();
    for (QNetworkReply *reply : replies) {
        if (m_open.value(reply).isInterruptible) {
            reply->setProperty(interruptedProperty, true);
            abortFor(reply, Tr::tr("the connection was replaced"));
        }
    }
    deleteRetired();
}

void Transport::deleteRetired()
{
    m_retired.removeIf([](QNetworkAccessManager *manager) {
        const bool isIdle = !manager->findChild<QNetworkReply *>();
        if (isIdle)
            manager->deleteLater();
        return isIdle;
    });
}

} // namespace tenure::net
