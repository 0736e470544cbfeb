#include "HttpServer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSslSocket>

namespace tenure::sandbox {
namespace {

constexpr qint64 maxHeadSize = 1 << 20;
constexpr qint64 maxBodySize = 64 << 20;
constexpr auto busyProperty = "busy";

QByteArray statusText(int status)
{
    static const QHash<int, QByteArray> texts{{200, "OK"},
                                              {201, "Created"},
                                              {204, "No Content"},
                                              {400, "Bad Request"},
                                              {401, "Unauthorized"},
                                              {404, "Not Found"},
                                              {405, "Method Not Allowed"},
                                              {409, "Conflict"},
                                              {411, "Length Required"},
                                              {500, "Internal Server Error"},
                                              {503, "Service Unavailable"}};
    return texts.value(status, "Error");
}

HttpRequest parseHead(const QByteArray &head)
{
    QByteArrayList lines = head.split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    HttpRequest request(words.value(0), QString::fromUtf8(words.value(1)));
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    return request;
}

void sendReply(QSslSocket &socket, const HttpReply &reply)
{
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + ' ' + statusText(reply.status) +
                 "\r\nContent-Type: " + reply.contentType +
                 "\r\nContent-Length: " + QByteArray::number(reply.body.size()) + "\r\n\r\n" + reply.body);
}

} // namespace

HttpRequest::HttpRequest(QByteArray verb, const QString &pathAndQuery, QByteArray content)
    : method(std::move(verb)), path(QUrl::fromPercentEncoding(pathAndQuery.section(u'?', 0, 0).toUtf8())),
      query(pathAndQuery.section(u'?', 1).replace(u'+', "%20")), body(std::move(content))
{
}

QJsonObject HttpRequest::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HttpReply HttpReply::json(int code, const QJsonValue &value)
{
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return {code, document.toJson(QJsonDocument::Compact)};
}

HttpReply HttpReply::problem(int code, const QString &detail)
{
    HttpReply reply = json(code, QJsonObject{{"type", "about:blank"},
                                             {"title", QString::fromLatin1(statusText(code))},
                                             {"detail", detail},
                                             {"status", code}});
    reply.contentType = "application/problem+json";
    return reply;
}

HttpServer::HttpServer(const QSslConfiguration &tls, Handler handler, Interceptor interceptor)
    : m_tls(tls), m_handler(std::move(handler)), m_interceptor(std::move(interceptor))
{
    setDown(false);
}

void HttpServer::setDown(bool down)
{
    if (down) {
        close();
        for (QSslSocket *socket : findChildren<QSslSocket *>())
            socket->abort();
    } else if (!isListening()) {
        if (!listen(QHostAddress::LocalHost, m_port))
            qFatal("The sandbox cannot listen on 127.0.0.1: %s", qPrintable(errorString()));
        m_port = serverPort();
    }
}

void HttpServer::incomingConnection(qintptr descriptor)
{
    auto *socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSslConfiguration(m_tls);
    connect(socket, &QSslSocket::disconnected, this, [socket] { socket->deleteLater(); });
    connect(socket, &QSslSocket::readyRead, this, [this, socket] { serve(socket); });
    socket->startServerEncryption();
}

Task<> HttpServer::serve(QPointer<QSslSocket> socket)
{
    while (!socket->property(busyProperty).toBool()) {
        const QByteArray start = socket->peek(std::min(socket->bytesAvailable(), maxHeadSize));
        const qsizetype headSize = start.indexOf("\r\n\r\n");
        if (headSize < 0) {
            if (start.size() == maxHeadSize)
                socket->abort();
            co_return;
        }
        HttpRequest request = parseHead(start.first(headSize));
        const qint64 bodySize = request.headers.value("content-length").toLongLong();
        if (bodySize < 0 || bodySize > maxBodySize || request.headers.contains("transfer-encoding")) {
            sendReply(*socket, HttpReply::text(411, "send a Content-Length of at most 64 MiB\n"));
            socket->disconnectFromHost();
            co_return;
        }
        if (socket->bytesAvailable() < headSize + 4 + bodySize)
            co_return;

        socket->setProperty(busyProperty, true);
        if (m_interceptor && m_interceptor(request, socket)) {
            socket->disconnect(this);
            co_return;
        }
        request.body = socket->read(headSize + 4 + bodySize).sliced(headSize + 4);
        const HttpReply reply = co_await m_handler(request);
        if (!socket || !socket->isOpen())
            co_return;
        sendReply(*socket, reply);
        socket->setProperty(busyProperty, false);
        if (request.headers.value("connection").toLower() == "close")
            socket->disconnectFromHost();
    }
}

} // namespace tenure::sandbox
