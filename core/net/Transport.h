#pragma once

#include "HttpClient.h"

#include <QHash>
#include <QTimer>

class QNetworkAccessManager;

namespace tenure::net {

/// The connections of one HttpClient, and whether they are alive.
///
/// Qt sends no HTTP/2 pings, and a manager keeps using a connection that has died in silence. So when
/// open requests hear nothing for a few seconds, this asks for the endpoint's pulse: first on the same
/// connection, then on new ones. If only a new one answers, reads are interrupted so that their owners
/// start them again; if none does, all requests fail.
class Transport : public QObject
{
    Q_OBJECT

public:
    struct Use {
        bool isLasting = false;       ///< It holds a connection or a stream for long.
        bool isInterruptible = false; ///< Its owner can start it again without harm.
    };

    /// `pulse` prepares the request for the endpoint's pulsePath.
    Transport(const Endpoint &endpoint, std::function<Result<QNetworkRequest>()> pulse);
    ~Transport() override;

    QNetworkReply *start(const QNetworkRequest &prepared, const Request &request, Use use);

    /// Aborts a reply if the size that it has reached, or has announced, is past the limit.
    static void checkSize(QNetworkReply &reply, qint64 size);
    /// The HTTP status of an answer; 0 if none has come, or if it has broken off.
    static int statusOf(const QNetworkReply &reply);

    // These are for finished replies.
    /// Why there is no answer.
    static QString causeOf(const QNetworkReply &reply);
    static bool isUntrusted(const QNetworkReply &reply);
    static bool wasInterrupted(const QNetworkReply &reply);

private:
    QNetworkAccessManager *newManager();
    QNetworkAccessManager *managerFor(Use use);
    QNetworkReply *send(QNetworkAccessManager &manager, QNetworkRequest prepared, const Request &request);
    void finish(QNetworkReply *reply);
    bool hasReadsLeftBehind() const;
    bool hasReadsOnOldConnections() const;
    void tick();
    void askPulse(bool onNewConnection);
    void reconnect();
    void deleteRetired();

    const Endpoint &m_endpoint;
    std::function<Result<QNetworkRequest>()> m_pulse;
    QList<QNetworkAccessManager *> m_managers; ///< The first serves all but the lasting requests that overflow.
    QList<QNetworkAccessManager *> m_retired;  ///< Each is deleted with its last reply.
    QHash<QNetworkReply *, Use> m_open;
    QSslCertificate m_identity;
    bool m_isMultiplexed = false;
    QTimer m_ticker;
    int m_silentTicks = 0;
    int m_timesHeard = 0;
};

} // namespace tenure::net
