#pragma once

#include <QSslConfiguration>
#include <QSslServer>
#include <QUrl>

namespace tenure::test {

/// Stands between tenurectl and one of the sandbox's servers, speaking HTTP/1.1, and spoils requests.
class FaultyProxy : public QObject
{
    Q_OBJECT

public:
    struct Treatment {
        int status = 0;           ///< The answer to give in the server's place; 0 passes the request on.
        bool afterEffect = false; ///< The server gets the request all the same, and its answer is lost.
    };

    /// `pki` is the sandbox's folder of certificates.
    FaultyProxy(const QUrl &server, const QString &pki);

    QString url() const { return QString("https://127.0.0.1:%1").arg(m_listener.serverPort()); }

    /// Asked for each request, given as "PATCH /path?query".
    std::function<Treatment(const QString &request)> treat;

signals:
    /// The server has accepted the request, whether or not the client will hear of it.
    void tookEffect(const QString &request);

private:
    struct Link;

    void serve(QTcpSocket *client);
    void readRequest(Link &link);
    void readAnswer(Link &link);

    QUrl m_server;
    QSslConfiguration m_upstream = QSslConfiguration::defaultConfiguration();
    QSslServer m_listener;
};

} // namespace tenure::test
