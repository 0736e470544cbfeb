#include "Slurmd.h"

#include "base/HostList.h"

#include <QDataStream>
#include <QTcpSocket>
#include <QTimer>
#include <QtEndian>

namespace tenure::sandbox {
namespace {

// A message is its length, a header, credentials and a body. The header has a version, flags, an index
// (until 22.05), a type, the size of the body, the nodes to pass the message on to, and their answers.
constexpr qsizetype fixedSize = 16;
constexpr quint16 firstVersionWithoutIndex = 38 << 8;
constexpr quint16 firstVersionWithDepth = 42 << 8;
constexpr quint16 carriesAddresses = 1 << 7;

constexpr quint16 returnCodeType = 8001;
constexpr std::array<quint16, 3> killTypes{6009, 6011, 6016};
constexpr quint32 jobAlreadyComplete = 4002;

template <typename T>
T take(QDataStream &in)
{
    T value{};
    in >> value;
    return value;
}

QStringList takeFurtherNodes(QDataStream &in, quint16 version, quint16 flags)
{
    if (take<quint16>(in) == 0)
        return {};
    const auto list = take<QByteArray>(in);
    in.skipRawData(sizeof(quint32) + sizeof(quint16)); // A time-out, and the width of the tree.
    if ((flags & carriesAddresses) != 0)
        take<QByteArray>(in);
    if (version >= firstVersionWithDepth)
        take<quint16>(in);
    const Result<QStringList> names = expandHostList(QString::fromUtf8(list.constData()), HostSuffix::Allowed);
    return names ? *names : QStringList();
}

/// A return code from each node that the request is for. Its credentials, which prove nothing here, serve again.
QByteArray replyTo(const QByteArray &request)
{
    QDataStream in(request);
    take<quint32>(in);
    const auto version = take<quint16>(in);
    const auto flags = take<quint16>(in);
    QByteArray reply;
    QDataStream out(&reply, QIODevice::WriteOnly);
    out << quint32(0) << version << flags;
    if (version < firstVersionWithoutIndex)
        out << take<quint16>(in);
    const quint32 code = std::ranges::count(killTypes, take<quint16>(in)) > 0 ? jobAlreadyComplete : 0;
    const auto bodySize = take<quint32>(in);
    const QStringList further = takeFurtherNodes(in, version, flags);
    take<quint16>(in); // A request has no answers yet.

    out << returnCodeType << quint32(sizeof code) << quint16(0) << quint16(further.size());
    for (const QString &node : further)
        out << quint32(0) << returnCodeType << node.toUtf8().append('\0') << code;
    const QByteArray credentials = in.device()->read(std::max<qint64>(0, in.device()->bytesAvailable() - bodySize));
    out.writeRawData(credentials.constData(), int(credentials.size()));
    out << code;
    qToBigEndian(quint32(reply.size() - 4), reply.data());
    return reply;
}

void answerController(QTcpSocket *connection)
{
    const QByteArray start = connection->peek(fixedSize);
    if (start.size() < fixedSize || connection->bytesAvailable() - 4 < qFromBigEndian<quint32>(start.constData()))
        return;
    connection->write(replyTo(connection->readAll()));
    connection->disconnectFromHost();
}

} // namespace

Slurmd::Slurmd(int socket)
{
    setSocketDescriptor(socket);
    connect(this, &QTcpServer::newConnection, this, [this] {
        // The controller takes a moment to note the answers.
        QTimer::singleShot(std::chrono::milliseconds(200), this, [this] { m_called = true; });
        while (QTcpSocket *connection = nextPendingConnection()) {
            connect(connection, &QTcpSocket::disconnected, connection, &QObject::deleteLater);
            connect(connection, &QTcpSocket::readyRead, this, [connection] { answerController(connection); });
        }
    });
}

} // namespace tenure::sandbox
