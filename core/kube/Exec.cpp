#include "Exec.h"

#include "base/Tr.h"
#include "net/Proxy.h"
#include "net/RequestLog.h"

#include <QJsonDocument>
#include <QNetworkRequest>
#include <QSslSocket>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketHandshakeOptions>

namespace tenure::kube {
namespace {

enum Channel { Out = 1, Err = 2, Outcome = 3 };
using Channels = std::array<QByteArray, 4>;

QString execPath(const Container &container, const QStringList &command)
{
    QString path = Resource("v1", "pods").in(container.ns).path(container.pod + "/exec");
    path += "?stdout=true&stderr=true&container=" + net::encoded(container.name);
    for (const QString &argument : command)
        path += "&command=" + net::encoded(argument);
    return path;
}

Error execFailure(Error::Kind kind, const Container &container, const QString &program, const QString &cause)
{
    return {kind, Tr::tr("Running %1 in pod %2/%3 failed: %4.").arg(program, container.ns, container.pod, cause),
            Tr::tr("Check that the pod is running.")};
}

/// The exit code in the Status that ends a session, or nothing if the command did not run.
std::optional<int> exitCodeIn(const QJsonObject &status)
{
    if (status["status"] == "Success")
        return 0;
    const QJsonArray causes = status.value("details")["causes"].toArray();
    for (const auto &item : causes) {
        const QJsonValue cause = item;
        if (cause["reason"] == "ExitCode")
            return cause["message"].toString().toInt();
    }
    return std::nullopt;
}

} // namespace

QList<Right> execRights(const QString &ns)
{
    const Resource pods = Resource("v1", "pods").in(ns);
    return {{"get", pods, "/exec"}, {"create", pods, "/exec"}};
}

Task<Result<ExecResult>> exec(Client &client, Container container, QStringList command, std::chrono::seconds timeout)
{
    const net::Request request("GET", execPath(container, command));
    if (const Status signedIn = co_await client.http().ready(); !signedIn)
        co_return signedIn.error();
    const net::Endpoint &endpoint = client.http().endpoint();
    const QDateTime began = QDateTime::currentDateTime();
    auto prepared = client.http().prepare(request);
    if (!prepared)
        co_return prepared.error();
    QUrl url = prepared->url();
    url.setScheme(url.scheme() == "https" ? "wss" : "ws");
    prepared->setUrl(url);

    auto *socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, &client.scope());
    const auto channels = std::make_shared<Channels>();
    const auto ended = client.scope().pending<Ok>();
    const auto end = [ended] { ended.finish(Ok()); };
    QObject::connect(socket, &QWebSocket::binaryMessageReceived, socket, [channels, end](const QByteArray &message) {
        if (message.size() < 2 || message[0] < Out || message[0] > Outcome)
            return;
        channels->at(size_t(message[0])) += message.sliced(1);
        if (QJsonDocument::fromJson(channels->at(Outcome)).isObject())
            end();
    });
    const auto onState = [end](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            end();
    };
    // Queued, so that the messages and the error that precede the end have been seen.
    QObject::connect(socket, &QWebSocket::stateChanged, socket, onState, Qt::QueuedConnection);
    // A server that refuses the upgrade keeps the connection open.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto failed = &QWebSocket::errorOccurred;
#else
    const auto failed = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#endif
    QObject::connect(socket, failed, socket, end, Qt::QueuedConnection);
    const Error late =
        execFailure(Error::Kind::TimedOut, container, command.value(0), Tr::tr("it did not end in time"));
    QTimer::singleShot(timeout, socket, [ended, late] { ended.finish(late); });

    QWebSocketHandshakeOptions options;
    options.setSubprotocols({"v4.channel.k8s.io"});
    socket->setSslConfiguration(prepared->sslConfiguration());
    socket->setProxy(net::toQtProxy(endpoint, socket));
    socket->open(*prepared, options);
    // QWebSocket ignores the request's name to verify. Its socket is made by now, and has yet to connect.
    if (auto *tls = socket->findChild<QSslSocket *>(QString(), Qt::FindDirectChildrenOnly);
        tls && !endpoint.serverName.isEmpty())
        tls->setPeerVerifyName(endpoint.serverName);

    const Status waited = co_await ended;
    socket->deleteLater();
    if (!waited)
        co_return waited.error();

    const QJsonObject status = QJsonDocument::fromJson(channels->at(Outcome)).object();
    if (endpoint.log)
        endpoint.log->record(endpoint.system, request, began, status.isEmpty() ? socket->errorString() : "101");
    if (const auto code = exitCodeIn(status))
        co_return ExecResult{*code, QString::fromUtf8(channels->at(Out)), QString::fromUtf8(channels->at(Err))};
    if (!status.isEmpty())
        co_return execFailure(Error::Kind::Failed, container, command.value(0), status["message"].toString());

    // QWebSocket drops the body of a refusal. Without the upgrade, the same request runs nothing and
    // tells whether rights were the cause.
    const QString cause = socket->errorString();
    const auto plain = co_await client.send(request);
    if (plain.failedWith(Error::Kind::Forbidden) || plain.failedWith(Error::Kind::Unauthenticated))
        co_return plain.error();
    co_return execFailure(Error::Kind::Unreachable, container, command.value(0), cause);
}

} // namespace tenure::kube
