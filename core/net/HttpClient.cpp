#include "HttpClient.h"

#include "Credentials.h"
#include "RequestLog.h"
#include "Transport.h"
#include "base/JsonItems.h"
#include "base/Tr.h"

#include <QNetworkReply>

namespace tenure::net {
namespace {

constexpr int maxRetries = 10;
constexpr int maxRestarts = 2;
constexpr qint64 pieceSize = 256 << 10;
constexpr auto grantProperty = "grant";

/// QNetworkRequest holds one value for a name, and Kubernetes does not split lists at commas. So further
/// values go as further lines of the first, which only HTTP/1.1 can carry.
Status addHeaders(QNetworkRequest &request, const QList<std::pair<QByteArray, QByteArray>> &headers)
{
    for (const auto &[name, value] : headers) {
        const bool repeats = request.hasRawHeader(name);
        const QByteArray whole = repeats ? request.rawHeader(name) + "\r\n" + name + ": " + value : value;
        request.setRawHeader(name, whole);
        if (repeats)
            request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        if (value.contains('\r') || value.contains('\n') || request.rawHeader(name) != whole) {
            return Error(Error::Kind::Invalid,
                         Tr::tr("The values of the header %1 cannot be sent.").arg(QString::fromLatin1(name)),
                         Tr::tr("Give it one value, on one line, in the kubeconfig."));
        }
    }
    return Ok();
}

} // namespace

QString encoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

Error notConnected()
{
    return {Error::Kind::NotFound, Tr::tr("Tenure is not connected to a cluster.")};
}

HttpClient::HttpClient(Scope &scope, Endpoint endpoint)
    : m_scope(scope), m_endpoint(std::move(endpoint)),
      m_transport(std::make_unique<Transport>(m_endpoint, [this] { return prepare({"GET", m_endpoint.pulsePath}); }))
{
}

HttpClient::~HttpClient() = default;

Task<Status> HttpClient::ready()
{
    if (!m_endpoint.credentials || m_endpoint.base.scheme() != "https")
        co_return Ok();
    co_return co_await m_endpoint.credentials->ready(m_scope);
}

Result<QNetworkRequest> HttpClient::prepare(const Request &request) const
{
    if (m_endpoint.base.isEmpty())
        return notConnected();
    const QString base = m_endpoint.base.toString(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo | QUrl::FullyEncoded);
    QNetworkRequest prepared(QUrl((base.endsWith(u'/') ? base.chopped(1) : base) + request.path));
    prepared.setPeerVerifyName(m_endpoint.serverName);
    prepared.setRawHeader("Accept", request.accept);
    prepared.setRawHeader("User-Agent", "tenure/" TENURE_VERSION);
    if (!request.body.isEmpty())
        prepared.setRawHeader("Content-Type", request.contentType);
    auto headers = m_endpoint.headers;
    QSslConfiguration tls = m_endpoint.tls;
    if (m_endpoint.base.scheme() == "https") {
        const Grant grant = m_endpoint.credentials ? m_endpoint.credentials->grant() : Grant();
        const Result<QString> token = m_endpoint.token ? m_endpoint.token() : grant.token;
        if (!token)
            return token.error();
        if (!token->isEmpty())
            headers.emplaceBack("Authorization", "Bearer " + token->toUtf8());
        grant.certificate.addTo(tls);
    }
    prepared.setSslConfiguration(tls);
    if (const Status added = addHeaders(prepared, headers); !added)
        return added.error();
    return prepared;
}

Result<QNetworkReply *> HttpClient::open(const Request &request)
{
    return start(request, true, true);
}

Result<QNetworkReply *> HttpClient::start(const Request &request, bool lasting, bool interruptible)
{
    if (m_scope.isClosed())
        return Scope::cancelled();
    const auto prepared = prepare(request);
    if (!prepared)
        return prepared.error();
    QNetworkReply *reply = m_transport->start(*prepared, request, {lasting, interruptible});
    if (m_endpoint.credentials)
        reply->setProperty(grantProperty, m_endpoint.credentials->serial());
    if (m_endpoint.log)
        m_endpoint.log->follow(m_endpoint.system, request, *reply);
    return reply;
}

Result<Response> HttpClient::outcome(QNetworkReply &reply) const
{
    const int status = Transport::statusOf(reply);
    if (status == 401 && m_endpoint.credentials)
        m_endpoint.credentials->reject(reply.property(grantProperty).toInt());
    if (status > 0)
        return Response{status, reply.isOpen() ? reply.readAll() : QByteArray()};

    const QString where = m_endpoint.base.toDisplayString(QUrl::RemoveUserInfo);
    const QString cause = Transport::causeOf(reply);
    if (Transport::isUntrusted(reply)) {
        return Error(Error::Kind::Untrusted,
                     Tr::tr("%1 at %2 cannot be trusted: %3.").arg(m_endpoint.system, where, cause),
                     m_endpoint.trustAdvice);
    }
    return Error(Error::Kind::Unreachable,
                 Tr::tr("%1 at %2 cannot be reached: %3.").arg(m_endpoint.system, where, cause),
                 m_endpoint.proxy.isEmpty() ? Tr::tr("Check the address, and your network or tunnel.")
                                            : Tr::tr("Check the address, and the proxy %1.")
                                                  .arg(m_endpoint.proxy.toDisplayString(QUrl::RemoveUserInfo)));
}

/// Ends when the reply has finished and `items` has had all that is for it.
Task<Status> HttpClient::receive(QNetworkReply *reply, std::shared_ptr<JsonItems> items)
{
    if (items) {
        items->restart();
        reply->setReadBufferSize(4 * pieceSize);
    }
    for (qint64 total = 0;;) {
        const bool isForItems = items && Transport::statusOf(*reply) == 200 && reply->isOpen();
        const QByteArray piece = isForItems ? reply->read(std::min(reply->bytesAvailable(), pieceSize)) : QByteArray();
        Status waited = Ok();
        if (!piece.isEmpty()) {
            total += piece.size();
            Transport::checkSize(*reply, total);
            const auto feed = [items, piece] {
                items->feed(piece);
                return Status(Ok());
            };
            waited = co_await m_scope.inBackground<Ok>(feed);
        } else if (reply->isFinished()) {
            co_return Ok();
        } else {
            // An answer that is not for `items` is read whole.
            if (!isForItems && Transport::statusOf(*reply) > 0)
                reply->setReadBufferSize(0);
            const auto more = m_scope.pending<Ok>();
            const auto wake = [more] { more.finish(Ok()); };
            const QObject listener;
            QObject::connect(reply, &QNetworkReply::finished, &listener, wake);
            if (items)
                QObject::connect(reply, &QNetworkReply::readyRead, &listener, wake);
            waited = co_await more;
        }
        if (!waited)
            co_return waited;
    }
}

Task<Result<Response>> HttpClient::send(Request request)
{
    bool mayRenew = m_endpoint.credentials != nullptr;
    for (int retries = 0, restarts = 0;;) {
        if (const Status signedIn = co_await ready(); !signedIn)
            co_return signedIn.error();
        const bool mayRestart = request.method == "GET" && restarts < maxRestarts;
        const auto opened = start(request, false, mayRestart);
        if (!opened)
            co_return opened.error();
        QNetworkReply *reply = *opened;
        const Status waited = co_await receive(reply, request.items);
        reply->deleteLater();
        if (!waited)
            co_return waited.error();

        Result<Response> response = outcome(*reply);
        if (!response && mayRestart &&
            (Transport::wasInterrupted(*reply) || reply->error() == QNetworkReply::RemoteHostClosedError)) {
            ++restarts;
            continue;
        }
        if (response && response->status == 401 && std::exchange(mayRenew, false))
            continue;
        bool hasDelay = false;
        const int delay = reply->rawHeader("Retry-After").toInt(&hasDelay);
        if (!response || !hasDelay || retries++ == maxRetries || (response->status != 429 && response->status < 500))
            co_return response;
        const std::chrono::seconds pause(std::clamp(delay, 0, 30));
        if (const Status slept = co_await m_scope.sleep(pause); !slept)
            co_return slept.error();
    }
}

Error HttpClient::refusal(int status, const QString &cause) const
{
    QString words = cause.trimmed().isEmpty() ? Tr::tr("HTTP status %1").arg(status) : cause.trimmed();
    if (!words.endsWith(u'.'))
        words += u'.';
    const QString &system = m_endpoint.system;
    if (status == 401) {
        return {Error::Kind::Unauthenticated, Tr::tr("%1 does not accept your credentials: %2").arg(system, words),
                m_endpoint.signInAdvice};
    }
    if (status == 403) {
        return {Error::Kind::Forbidden, Tr::tr("%1 does not allow this: %2").arg(system, words),
                Tr::tr("Ask an administrator for the right.")};
    }
    if (status == 404)
        return {Error::Kind::NotFound, Tr::tr("%1 has no such thing: %2").arg(system, words)};
    if (status >= 300 && status < 400) {
        return {Error::Kind::Unreachable, Tr::tr("%1 answers with a redirect, which Tenure never follows.").arg(system),
                Tr::tr("Check the address.")};
    }
    if (status >= 500 || status == 429) {
        return {Error::Kind::Unreachable, Tr::tr("%1 is not working: %2").arg(system, words),
                Tr::tr("Try again when it is back.")};
    }
    return {Error::Kind::Refused, Tr::tr("%1 refused the request: %2").arg(system, words)};
}

} // namespace tenure::net
