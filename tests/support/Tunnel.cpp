#include "Tunnel.h"

#include "base/TextFile.h"

#include <QRegularExpression>
#include <QSslSocket>
#include <QTimer>

namespace tenure::test {

Tunnel::Tunnel(const QUrl &target, Kind kind) : m_target(quint16(target.port())), m_kind(kind)
{
    mend();
}

void Tunnel::cut()
{
    close();
    for (QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->abort();
}

void Tunnel::stall()
{
    m_isStalled = true;
    for (QTcpSocket *socket : findChildren<QTcpSocket *>())
        socket->disconnect(this);
}

void Tunnel::mend()
{
    m_isStalled = false;
    if (!isListening() && listen(QHostAddress::LocalHost, m_port))
        m_port = serverPort();
}

void Tunnel::incomingConnection(qintptr descriptor)
{
    auto *client = new QSslSocket(this);
    client->setSocketDescriptor(descriptor);
    if (m_isStalled)
        return;
    if (m_tls) {
        client->setSslConfiguration(*m_tls);
        client->startServerEncryption();
    }
    connect(client, &QTcpSocket::readyRead, this, [this, client] {
        if (m_kind == Kind::Plain || negotiate(client))
            relay(client);
    });
}

/// Each message of a proxy's handshake is small enough to arrive whole.
bool Tunnel::negotiate(QTcpSocket *client)
{
    const QByteArray message = client->readAll();
    if (m_kind == Kind::HttpProxy) {
        m_hosts.append(QString::fromLatin1(message).section(u' ', 1, 1).section(u':', 0, 0));
        client->write("HTTP/1.1 200 OK\r\n\r\n");
        return true;
    }
    const bool isGreeting = message.size() == 2 + message[1];
    constexpr char byName = 3;
    if (!isGreeting)
        m_hosts.append(message[3] == byName ? QString::fromLatin1(message.mid(5, message[4])) : QString());
    client->write(QByteArray::fromHex(isGreeting ? "0500" : "050000017f0000010001"));
    return !isGreeting;
}

void Tunnel::relay(QTcpSocket *client)
{
    client->disconnect(this);
    auto *server = new QTcpSocket(client);
    server->connectToHost(QHostAddress::LocalHost, m_target);
    forward(client, server);
    for (const auto &[from, to] : {std::pair(client, server), std::pair(server, client)}) {
        from->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(from, &QTcpSocket::readyRead, this, [this, source = from, sink = to] { forward(source, sink); });
        connect(from, &QTcpSocket::disconnected, this, [sink = to] { sink->disconnectFromHost(); });
    }
}

void Tunnel::forward(QTcpSocket *from, QTcpSocket *to) const
{
    if (m_delay.count() == 0)
        to->write(from->readAll());
    else
        QTimer::singleShot(m_delay, Qt::PreciseTimer, to, [to, bytes = from->readAll()] { to->write(bytes); });
}

bool writeTunnelledKubeconfig(const QString &original, const Tunnel &tunnel, const QString &path)
{
    static const QRegularExpression server(R"(127\.0\.0\.1:\d+)");
    auto text = readTextFile(original);
    return text && writeTextFile(path, text->replace(server, tunnel.address()));
}

} // namespace tenure::test
