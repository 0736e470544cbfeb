#include "Stub.h"

#include "sandbox/common/AtOnce.h"

#include <QSslSocket>

namespace tenure::test {
namespace {

QSslConfiguration askingForCertificates(QSslConfiguration tls)
{
    tls.setPeerVerifyMode(QSslSocket::QueryPeer);
    return tls;
}

} // namespace

Stub::Stub()
    : m_server(
          askingForCertificates(m_authority.serverTls()), [this](const Request &) { return sandbox::atOnce(*m_reply); },
          std::bind_front(&Stub::intercept, this))
{
}

net::Endpoint Stub::endpoint() const
{
    return {.system = "The stub", .base = QUrl(url()), .tls = m_authority.clientTls()};
}

bool Stub::intercept(const Request &request, QSslSocket *socket)
{
    clientName = socket->peerCertificate().subjectInfo(QSslCertificate::CommonName).value(0);
    requests.append(request);
    requests.last().body =
        socket->peek(socket->bytesAvailable()).right(request.headers.value("content-length").toInt());
    m_reply = answer(requests.last());
    if (m_reply->status == 1) {
        socket->write(m_reply->body);
        socket->disconnectFromHost();
    }
    return m_reply->status <= 1;
}

} // namespace tenure::test
