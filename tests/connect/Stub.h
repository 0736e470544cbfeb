#pragma once

#include "kube/Client.h"
#include "sandbox/common/Authority.h"
#include "sandbox/common/HttpServer.h"

namespace tenure::test {

/// A server over TLS and HTTP/1.1 whose answers a test makes up.
class Stub
{
public:
    using Request = sandbox::HttpRequest;
    using Reply = sandbox::HttpReply;

    Stub();

    QString url() const { return m_server.url(); }
    QByteArray authority() const { return m_authority.certificate(); }
    net::Endpoint endpoint() const;

    /// A reply of status 0 is never sent; one of status 1 has its head in its body. Both end their connection's use.
    std::function<Reply(const Request &)> answer;
    QList<Request> requests;
    QString clientName; ///< The common name in the last request's certificate.

private:
    bool intercept(const Request &request, QSslSocket *socket);

    sandbox::Authority m_authority;
    sandbox::HttpServer m_server;
    std::optional<Reply> m_reply;
};

} // namespace tenure::test
