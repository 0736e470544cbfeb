#pragma once

#include "base/Scope.h"

#include <QJsonObject>
#include <QPointer>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QUrlQuery>

class QSslSocket;

namespace tenure::sandbox {

struct HttpRequest {
    HttpRequest() = default;
    HttpRequest(QByteArray verb, const QString &pathAndQuery, QByteArray content = {});

    QJsonObject json() const;
    QStringList values(const QString &key) const { return query.allQueryItemValues(key, QUrl::FullyDecoded); }
    QString value(const QString &key) const { return values(key).value(0); }

    QByteArray method;
    QString path;
    QUrlQuery query;
    QHash<QByteArray, QByteArray> headers; ///< Names are in lower case.
    QByteArray body;
};

struct HttpReply {
    HttpReply(int code, QByteArray content = {}, QByteArray type = "application/json")
        : status(code), body(std::move(content)), contentType(std::move(type))
    {
    }

    /// `value` is an object or an array.
    static HttpReply json(int code, const QJsonValue &value);
    static HttpReply text(int code, const QByteArray &text) { return {code, text, "text/plain; charset=utf-8"}; }
    /// An RFC 7807 problem, as CSM's services send.
    static HttpReply problem(int code, const QString &detail);
    static HttpReply noRoute() { return text(404, "404 page not found\n"); }

    bool ok() const { return status >= 200 && status < 300; }

    int status;
    QByteArray body;
    QByteArray contentType;
};

/// HTTP/1.1 over TLS on a free port of 127.0.0.1.
class HttpServer : public QTcpServer
{
    Q_OBJECT

public:
    using Handler = std::function<Task<HttpReply>(HttpRequest)>;
    /// Sees each request while it is still unread in the socket. Returning true takes the socket over.
    using Interceptor = std::function<bool(const HttpRequest &, QSslSocket *)>;

    HttpServer(const QSslConfiguration &tls, Handler handler, Interceptor interceptor = {});

    QString url() const { return "https://127.0.0.1:" + QString::number(m_port); }
    /// While it is down, it refuses connections, as a server that has crashed does.
    void setDown(bool down);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    Task<> serve(QPointer<QSslSocket> socket);

    QSslConfiguration m_tls;
    Handler m_handler;
    Interceptor m_interceptor;
    quint16 m_port = 0;
};

} // namespace tenure::sandbox
