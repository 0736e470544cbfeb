#pragma once

#include "HttpClient.h"

#include <QTcpServer>

namespace tenure::net {

/// The way to an endpoint's https:// proxy. Qt speaks only plain text to a proxy, so this takes its
/// connections on the loopback interface and carries them on over TLS.
///
/// It adds no password and no certificate, so whoever else connects to it gains nothing.
class ProxyRelay : public QTcpServer
{
    Q_OBJECT

public:
    /// The proxy's certificate must be signed by one of the endpoint's authorities or of this machine's.
    ProxyRelay(const Endpoint &endpoint, QObject *parent);

    /// Why the proxy could not be reached at the last attempt; empty if it could.
    const QString &fault() const { return m_fault; }

private:
    void relay();

    QUrl m_address;
    QSslConfiguration m_tls = QSslConfiguration::defaultConfiguration();
    QString m_fault;
};

} // namespace tenure::net
