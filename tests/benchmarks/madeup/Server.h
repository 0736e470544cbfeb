#pragma once

#include "Machine.h"
#include "sandbox/common/Authority.h"
#include "sandbox/common/HttpServer.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tenure::test {

/// Answers a console's reads of Kubernetes and HSM for a Machine, faster and larger than the sandbox can.
///
/// GET /requests gives how many came since the last such question. PUT /events with {"perSecond": N}
/// makes tenants change and namespaces come and go.
class Server
{
public:
    explicit Server(const Machine &machine);

    /// Writes `env` and the files that it names, as the sandbox does.
    Status describeIn(const QString &directory) const;

private:
    sandbox::HttpReply answer(const sandbox::HttpRequest &request);
    bool takeWatch(const sandbox::HttpRequest &request, QSslSocket *socket);
    void sendDueEvents();
    void send(const QString &path, const char *type, const QJsonObject &object);

    Machine m_machine;
    QHash<QString, QByteArray> m_replies;
    sandbox::Authority m_authority;
    sandbox::HttpServer m_http;
    QMultiHash<QString, QPointer<QSslSocket>> m_watches;
    int m_requests = 0;
    QTimer m_ticker;
    QElapsedTimer m_sinceFirstEvent;
    int m_eventsPerSecond = 0;
    int m_events = 0;
};

} // namespace tenure::test
