#include "FaultyProxy.h"

#include "base/Json.h"
#include "base/TextFile.h"

#include <QRegularExpression>
#include <QSslKey>
#include <QSslSocket>
#include <QTimer>

namespace tenure::test {
namespace {

void answerWith(QTcpSocket &client, int status)
{
    const QByteArray body = compactJson(
        {{"kind", "Status"}, {"reason", status == 409 ? "Conflict" : "Injected"}, {"message", "injected fault"}});
    client.write("HTTP/1.1 " + QByteArray::number(status) +
                 " Injected\r\nConnection: close\r\nContent-Type: application/json\r\n" +
                 (status == 429 ? "Retry-After: 0\r\n" : "") + "Content-Length: " + QByteArray::number(body.size()) +
                 "\r\n\r\n" + body);
    client.disconnectFromHost();
}

} // namespace

struct FaultyProxy::Link {
    QTcpSocket *client = nullptr;
    QSslSocket *server = nullptr;
    QByteArray unread;
    QString request; ///< The one whose answer has not begun.
    Treatment treatment;
    bool isWebSocket = false;
};

FaultyProxy::FaultyProxy(const QUrl &server, const QString &pki) : m_server(server)
{
    const auto pem = [&pki](const char *name) { return readTextFile(pki + '/' + name)->toUtf8(); };
    m_upstream.setCaCertificates(QSslCertificate::fromData(pem("ca.crt")));
    QSslConfiguration own = QSslConfiguration::defaultConfiguration();
    own.setLocalCertificate(QSslCertificate(pem("server.crt")));
    own.setPrivateKey(QSslKey(pem("server.key"), QSsl::Ec));
    own.setPeerVerifyMode(QSslSocket::VerifyNone);
    m_listener.setSslConfiguration(own);
    m_listener.listen(QHostAddress::LocalHost);
    connect(&m_listener, &QTcpServer::pendingConnectionAvailable, this,
            [this] { serve(m_listener.nextPendingConnection()); });
}

void FaultyProxy::serve(QTcpSocket *client)
{
    const auto link = std::make_shared<Link>(Link{.client = client, .server = new QSslSocket(client)});
    link->server->setSslConfiguration(m_upstream);
    link->server->connectToHostEncrypted(m_server.host(), quint16(m_server.port()));
    connect(client, &QIODevice::readyRead, client, [this, link] { readRequest(*link); });
    connect(link->server, &QIODevice::readyRead, client, [this, link] { readAnswer(*link); });
    connect(link->server, &QAbstractSocket::disconnected, client, &QAbstractSocket::disconnectFromHost);
    // A request that is under way when its client dies still takes effect, and is still counted.
    connect(client, &QAbstractSocket::disconnected, client,
            [client] { QTimer::singleShot(5000, client, &QObject::deleteLater); });
    readRequest(*link);
}

void FaultyProxy::readRequest(Link &link)
{
    link.unread += link.client->readAll();
    if (!link.isWebSocket) {
        static const QRegularExpression length("\ncontent-length: *(\\d+)", QRegularExpression::CaseInsensitiveOption);
        const qsizetype headEnd = link.unread.indexOf("\r\n\r\n");
        const QString head = link.unread.left(headEnd);
        if (headEnd < 0 || link.unread.size() < headEnd + 4 + length.match(head).captured(1).toInt())
            return;
        link.request = head.section(' ', 0, 1);
        link.isWebSocket = head.contains("upgrade: websocket", Qt::CaseInsensitive);
        link.treatment = treat ? treat(link.request) : Treatment();
        if (link.treatment.status != 0 && !link.treatment.afterEffect) {
            answerWith(*link.client, link.treatment.status);
            return;
        }
    }
    link.server->write(std::exchange(link.unread, {}));
}

void FaultyProxy::readAnswer(Link &link)
{
    const QByteArray bytes = link.server->readAll();
    const QString request = std::exchange(link.request, {});
    if (!request.isEmpty() && (bytes.startsWith("HTTP/1.1 2") || bytes.startsWith("HTTP/1.1 101")))
        emit tookEffect(request);
    if (link.client->state() != QAbstractSocket::ConnectedState)
        return;
    if (link.treatment.status == 0)
        link.client->write(bytes);
    else
        answerWith(*link.client, link.treatment.status);
}

} // namespace tenure::test
