#include "ProxyRelay.h"

#include "base/Tr.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace tenure::net {

ProxyRelay::ProxyRelay(const Endpoint &endpoint, QObject *parent) : QTcpServer(parent), m_address(endpoint.proxy)
{
    m_tls.setCaCertificates(endpoint.tls.caCertificates() + QSslConfiguration::systemCaCertificates());
    m_tls.setPeerVerifyMode(endpoint.tls.peerVerifyMode());
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, &ProxyRelay::relay);
    if (!listen(QHostAddress::LocalHost))
        m_fault = errorString();
}

void ProxyRelay::relay()
{
    QTcpSocket *inner = nextPendingConnection();
    auto *outer = new QSslSocket(inner);
    inner->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    const auto send = [inner, outer] {
        if (outer->isEncrypted())
            outer->write(inner->readAll());
    };
    connect(inner, &QTcpSocket::readyRead, outer, send);
    connect(outer, &QSslSocket::readyRead, inner, [inner, outer] { inner->write(outer->readAll()); });
    connect(outer, &QSslSocket::encrypted, this, [this, outer, send] {
        m_fault.clear();
        outer->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        send();
    });
    connect(outer, &QSslSocket::errorOccurred, this, [this, inner, outer](QAbstractSocket::SocketError error) {
        if (error != QAbstractSocket::RemoteHostClosedError)
            m_fault = Tr::tr("TLS to the proxy failed: %1").arg(outer->errorString());
        inner->disconnectFromHost();
    });
    connect(outer, &QSslSocket::disconnected, inner, &QTcpSocket::disconnectFromHost, Qt::QueuedConnection);
    connect(inner, &QTcpSocket::disconnected, inner, &QObject::deleteLater);
    outer->setProxy(QNetworkProxy::NoProxy);
    outer->setSslConfiguration(m_tls);
    outer->connectToHostEncrypted(m_address.host(), quint16(m_address.port(443)));
}

} // namespace tenure::net
