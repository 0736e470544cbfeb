#pragma once

#include "base/Scope.h"

#include <QSslConfiguration>
#include <QUrl>

class QNetworkReply;
class QNetworkRequest;

namespace tenure {
class JsonItems;
}

namespace tenure::net {

class Credentials;
class RequestLog;
class Transport;

/// One server and the identity that we present to it.
struct Endpoint {
    QString system; ///< Begins sentences about it: "The Kubernetes API server".
    QUrl base;      ///< Requests add their path to its path.
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    /// Gives the bearer token for each request, so that a renewed one is picked up. May be empty.
    std::function<Result<QString>()> token;
    /// In place of `token`, for credentials that take time to get. Copies of the Endpoint share them.
    std::shared_ptr<Credentials> credentials;
    QString serverName; ///< The name that its certificate must have, if not the host's.
    /// Ends a chain as an authority would, whoever signed it.
    QSslCertificate trusted = QSslCertificate();
    QUrl proxy;                                       ///< One that checkedProxy() gave; empty for none.
    QList<std::pair<QByteArray, QByteArray>> headers; ///< For every request. A name may repeat.
    /// A cheap GET that tells a silent connection from a dead one. Without it, only time-outs do.
    QString pulsePath;
    std::shared_ptr<RequestLog> log; ///< May be null.
    QString trustAdvice;             ///< The next step when its certificate is not trusted.
    QString signInAdvice;            ///< The next step when it answers 401.
};

struct Request {
    Request(QByteArray verb, QString pathAndQuery, QByteArray content = {}, QByteArray type = "application/json")
        : method(std::move(verb)), path(std::move(pathAndQuery)), body(std::move(content)), contentType(std::move(type))
    {
    }

    QByteArray method;
    QString path; ///< Percent-encoded.
    QByteArray body;
    QByteArray contentType;
    QByteArray accept = "application/json";
    std::chrono::seconds idleTimeout{65}; ///< Longer than the API server's own limit.
    /// If set, send() feeds it the body of a successful answer, on pool threads, and leaves that out of the Response.
    std::shared_ptr<JsonItems> items;
};

struct Response {
    int status = 0;
    QByteArray body;

    bool ok() const { return status >= 200 && status < 300; }
};

/// Percent-encodes a path segment or a query value.
QString encoded(const QString &text);

/// What every request to an Endpoint without an address fails with, so that all stores are absent.
Error notConnected();

/// Requests to one Endpoint. Redirects are never followed, and credentials go only over TLS.
class HttpClient
{
public:
    HttpClient(Scope &scope, Endpoint endpoint);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// Any answer is a Response; the Error is for no answer. Honours Retry-After, at most ten times.
    /// Asks again with renewed credentials after a 401, and repeats a GET whose connection broke.
    Task<Result<Response>> send(Request request);

    /// Waits until credentials are at hand, as open() and prepare() need.
    Task<Status> ready();
    /// Starts a lasting request whose reply is read as it arrives. The caller deletes the reply.
    Result<QNetworkReply *> open(const Request &request);
    /// What a finished reply amounts to, with the part of its body that has not been read.
    Result<Response> outcome(QNetworkReply &reply) const;
    /// The URL, TLS settings and credentials of a request, for transports other than plain HTTP.
    Result<QNetworkRequest> prepare(const Request &request) const;

    /// The Error for an answer that is not ok(), with the server's own words as `cause`.
    Error refusal(int status, const QString &cause) const;

    const Endpoint &endpoint() const { return m_endpoint; }
    Scope &scope() const { return m_scope; }

private:
    Result<QNetworkReply *> start(const Request &request, bool lasting, bool interruptible);
    Task<Status> receive(QNetworkReply *reply, std::shared_ptr<JsonItems> items);

    Scope &m_scope;
    Endpoint m_endpoint;
    std::unique_ptr<Transport> m_transport;
};

} // namespace tenure::net
