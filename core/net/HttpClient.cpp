#include "HttpClient.h"

#include "base/Tr.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>
#include <QTimer>

namespace tenure::net {
namespace {

constexpr int maxRetries = 10;
constexpr qint64 maxReplySize = qint64(1) << 30;
constexpr std::chrono::seconds connectTimeout(10);
// Set on a reply by the handlers that know more than its error code will tell.
constexpr auto tlsFaultProperty = "tlsFault";
constexpr auto abortCauseProperty = "abortCause";

void abortFor(QNetworkReply *reply, const QString &cause)
{
    reply->setProperty(abortCauseProperty, cause);
    reply->abort();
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
    : m_scope(scope), m_endpoint(std::move(endpoint)), m_manager(std::make_unique<QNetworkAccessManager>())
{
    m_manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

HttpClient::~HttpClient() = default;

Result<QNetworkRequest> HttpClient::prepare(const Request &request) const
{
    if (m_endpoint.base.isEmpty())
        return notConnected();
    const QString base = m_endpoint.base.toString(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo | QUrl::FullyEncoded);
    QNetworkRequest prepared(QUrl((base.endsWith(u'/') ? base.chopped(1) : base) + request.path));
    prepared.setSslConfiguration(m_endpoint.tls);
    prepared.setTransferTimeout(int(std::chrono::milliseconds(request.idleTimeout).count()));
    prepared.setDecompressedSafetyCheckThreshold(maxReplySize);
    prepared.setRawHeader("Accept", request.accept);
    prepared.setRawHeader("User-Agent", "tenure/" TENURE_VERSION);
    if (!request.body.isEmpty())
        prepared.setRawHeader("Content-Type", request.contentType);
    if (m_endpoint.token && m_endpoint.base.scheme() == "https") {
        const Result<QString> token = m_endpoint.token();
        if (!token)
            return token.error();
        prepared.setRawHeader("Authorization", "Bearer " + token->toUtf8());
    }
    return prepared;
}

Result<QNetworkReply *> HttpClient::open(const Request &request)
{
    if (m_scope.isClosed())
        return Scope::cancelled();
    const auto prepared = prepare(request);
    if (!prepared)
        return prepared.error();
    QNetworkReply *reply = request.method == "GET"
                               ? m_manager->get(*prepared)
                               : m_manager->sendCustomRequest(*prepared, request.method, request.body);
    QObject::connect(reply, &QNetworkReply::sslErrors, reply, [reply](const QList<QSslError> &errors) {
        reply->setProperty(tlsFaultProperty, errors.value(0).errorString());
    });
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > maxReplySize)
            abortFor(reply, Tr::tr("its reply is larger than the limit of 1 GiB"));
    });

    auto *connecting = new QTimer(reply);
    connecting->setSingleShot(true);
    connecting->callOnTimeout(reply, [reply] { abortFor(reply, Tr::tr("no connection was made in 10 seconds")); });
    const auto arm = [connecting] { connecting->start(connectTimeout); };
    QObject::connect(reply, &QNetworkReply::socketStartedConnecting, connecting, arm);
    QObject::connect(reply, &QNetworkReply::requestSent, connecting, &QTimer::stop);
    QObject::connect(reply, &QNetworkReply::metaDataChanged, connecting, &QTimer::stop);
    return reply;
}

Result<Response> HttpClient::outcome(QNetworkReply &reply) const
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Qt reports HTTP's own failures as errors too; those from 200 up are answers.
    if (status > 0 && (reply.error() == QNetworkReply::NoError || status >= 300))
        return Response{status, reply.isOpen() ? reply.readAll() : QByteArray()};

    const QString where = m_endpoint.base.toDisplayString(QUrl::RemoveUserInfo);
    const QString tlsFault = reply.property(tlsFaultProperty).toString();
    if (!tlsFault.isEmpty() || reply.error() == QNetworkReply::SslHandshakeFailedError) {
        return Error(Error::Kind::Untrusted,
                     Tr::tr("%1 at %2 cannot be trusted: %3.")
                         .arg(m_endpoint.system, where, tlsFault.isEmpty() ? reply.errorString() : tlsFault),
                     m_endpoint.trustAdvice);
    }
    QString cause = reply.property(abortCauseProperty).toString();
    if (cause.isEmpty())
        cause = reply.error() == QNetworkReply::OperationCanceledError ? Tr::tr("it stopped answering")
                                                                       : reply.errorString();
    return Error(Error::Kind::Unreachable,
                 Tr::tr("%1 at %2 cannot be reached: %3.").arg(m_endpoint.system, where, cause),
                 Tr::tr("Check the address, and your network or tunnel."));
}

Task<Result<Response>> HttpClient::send(Request request)
{
    for (int attempt = 0;; ++attempt) {
        const auto opened = open(request);
        if (!opened)
            co_return opened.error();
        QNetworkReply *reply = *opened;
        const auto finished = m_scope.pending<Ok>();
        QObject::connect(reply, &QNetworkReply::finished, &m_scope, [finished] { finished.finish(Ok()); });
        const Status waited = co_await finished;
        reply->deleteLater();
        if (!waited)
            co_return waited.error();

        Result<Response> response = outcome(*reply);
        bool hasDelay = false;
        const int delay = reply->rawHeader("Retry-After").toInt(&hasDelay);
        if (!response || !hasDelay || attempt == maxRetries || (response->status != 429 && response->status < 500))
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
