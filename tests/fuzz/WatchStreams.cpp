#include "Parsers.h"
#include "kube/Store.h"
#include "tapms/Tenant.h"
#include "yunikorn/Pod.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

namespace tenure::fuzz {
namespace {

constexpr auto lastKey = "the end";
constexpr auto unansweredPath = "/unanswered";
constexpr auto lastEvent = R"({"type":"ADDED","object":{"metadata":{"name":"the end","resourceVersion":"9"}}})";

/// An API server on the loopback interface with one empty collection.
class StreamServer
{
public:
    StreamServer()
    {
        require(m_server.listen(QHostAddress::LocalHost), "a port is free");
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(socket); });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        });
    }

    QUrl url() const { return {"http://127.0.0.1:" + QString::number(m_server.serverPort())}; }

    QPointer<QTcpSocket> watch; ///< Has been sent its headers.

private:
    void answer(QTcpSocket *socket)
    {
        if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
            return;
        const QByteArray head = "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n";
        const QByteArray request = socket->readAll();
        if (request.contains(unansweredPath))
            return;
        if (request.contains("watch=true")) {
            socket->write(head + "\r\n");
            watch = socket;
        } else {
            const QByteArray list = R"({"metadata":{"resourceVersion":"1"},"items":[]})";
            socket->write(head + "Content-Length: " + QByteArray::number(list.size()) + "\r\n\r\n" + list);
        }
    }

    QTcpServer m_server;
};

/// A client whose last open request is aborted drops its connections and their threads. This one never has to.
kube::Client *busyClient(const QUrl &server)
{
    auto *client = new kube::Client(*new Scope, {.base = server});
    net::Request request("GET", unansweredPath);
    request.idleTimeout = std::chrono::days(7);
    require(bool(client->http().open(request)), "a request can be opened");
    return client;
}

struct Watched {
    static Watched read(JsonView object)
    {
        return {kube::Meta::read(object), tapms::Tenant::read(object), yunikorn::Pod::read(object)};
    }
    bool operator==(const Watched &) const = default;

    kube::Meta meta;
    tapms::Tenant tenant;
    yunikorn::Pod pod;
};

/// What the events amount to, taken one at a time; nothing if the feed has to list again.
std::optional<QMap<QString, Watched>> replayed(const QByteArray &stream)
{
    QMap<QString, Watched> objects;
    for (const QByteArray &line : stream.split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const auto event = JsonText::parse(line);
        const QString type = event ? event->root()["type"].text() : "ERROR";
        if (type == u"ERROR")
            return std::nullopt;
        const Watched object = Watched::read(event->root()["object"]);
        if (type == u"DELETED")
            objects.remove(object.meta.key());
        else if (type != u"BOOKMARK")
            objects[object.meta.key()] = object;
    }
    return objects;
}

void runEventsUntil(const std::function<bool()> &isDone)
{
    const QDeadlineTimer limit(std::chrono::minutes(2));
    QTimer waker;
    waker.start(1000);
    while (!isDone()) {
        require(!limit.hasExpired(), "the feed takes all events, or says that it cannot");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

bool watchStream(const QByteArray &input)
{
    if (input.contains(lastKey))
        return false;
    const QByteArray stream = input + '\n' + lastEvent + '\n';
    QRandomGenerator random(seedOf(input));
    const auto expected = replayed(stream);
    // Most inputs have a line that is no event. A feed refuses all those alike, so few are worth a connection.
    if (!expected && random.bounded(16) != 0)
        return true;
    static auto *server = new StreamServer;
    static auto *client = busyClient(server->url());
    server->watch = nullptr;
    kube::Store<Watched> store(*client);
    store.start({"v1", "things"});
    runEventsUntil([] { return server->watch != nullptr; });

    const QPointer<QTcpSocket> socket = server->watch;
    for (qsizetype sent = 0; socket && socket->isOpen() && sent < stream.size(); QCoreApplication::processEvents()) {
        sent += socket->write(stream.mid(sent, random.bounded(int(stream.size())) + 1));
        socket->flush();
    }
    const auto gaveUp = [&] { return !store.current().isLive() || !socket; };
    runEventsUntil([&] { return gaveUp() || store.current()->contains(lastKey); });
    require(gaveUp() || expected == store.current().value, "a live store holds what the events say");
    return true;
}

} // namespace tenure::fuzz
