#pragma once

#include <QSslConfiguration>
#include <QTcpServer>
#include <QUrl>

namespace tenure::test {

/// Relays TCP on the loopback interface to one port there, and fails as tunnels do.
class Tunnel : public QTcpServer
{
    Q_OBJECT

public:
    /// The two proxies note the host that they are asked for, and relay to the target all the same.
    enum class Kind { Plain, HttpProxy, Socks5Proxy };

    explicit Tunnel(const QUrl &target, Kind kind = Kind::Plain);

    ~Tunnel() override { stall(); }

    QString address() const { return "127.0.0.1:" + QString::number(m_port); }
    const QStringList &requestedHosts() const { return m_hosts; }

    /// Has clients speak TLS to the tunnel itself.
    void encrypt(const QSslConfiguration &tls) { m_tls = tls; }
    /// Closes all connections, and refuses new ones.
    void cut();
    /// Relays nothing more on any connection, old or new, and closes none.
    void stall();
    /// Holds back what new connections carry, for this long each way.
    void setDelay(std::chrono::milliseconds delay) { m_delay = delay; }
    /// Lets new connections work. Stalled ones stay dead.
    void mend();

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    bool negotiate(QTcpSocket *client);
    void relay(QTcpSocket *client);
    void forward(QTcpSocket *from, QTcpSocket *to) const;

    quint16 m_target;
    Kind m_kind;
    std::optional<QSslConfiguration> m_tls;
    quint16 m_port = 0;
    bool m_isStalled = false;
    std::chrono::milliseconds m_delay{0};
    QStringList m_hosts;
};

/// Writes a copy of a kubeconfig that reaches its server through the tunnel.
bool writeTunnelledKubeconfig(const QString &original, const Tunnel &tunnel, const QString &path);

} // namespace tenure::test
