#include "Slurmd.h"

#include <QTcpSocket>
#include <QtEndian>

namespace tenure::sandbox {
namespace {

// A message is its length, a header, credentials and a body. The header begins with a version, flags,
// an index (until 22.05), a type and the size of the body.
constexpr qsizetype fixedSize = 16;
constexpr quint16 firstVersionWithoutIndex = 38 << 8;

constexpr quint16 returnCodeType = 8001;
constexpr std::array<quint16, 3> killTypes{6009, 6011, 6016};
constexpr quint32 jobAlreadyComplete = 4002;

/// The request with a return code for its body. Its credentials, which prove nothing here, serve again.
QByteArray replyTo(QByteArray message)
{
    const qsizetype typeOffset = qFromBigEndian<quint16>(message.constData() + 4) < firstVersionWithoutIndex ? 10 : 8;
    const qsizetype bodySizeOffset = typeOffset + 2;
    const auto type = qFromBigEndian<quint16>(message.constData() + typeOffset);
    const qsizetype bodySize = qFromBigEndian<quint32>(message.constData() + bodySizeOffset);
    message.resize(std::max(fixedSize, message.size() - bodySize) + 4);
    const bool kills = std::ranges::find(killTypes, type) != killTypes.end();
    qToBigEndian(quint32(message.size() - 4), message.data());
    qToBigEndian(returnCodeType, message.data() + typeOffset);
    qToBigEndian(quint32(4), message.data() + bodySizeOffset);
    qToBigEndian(kills ? jobAlreadyComplete : 0, message.data() + message.size() - 4);
    return message;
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
        m_called = true;
        while (QTcpSocket *connection = nextPendingConnection()) {
            connect(connection, &QTcpSocket::disconnected, connection, &QObject::deleteLater);
            connect(connection, &QTcpSocket::readyRead, this, [connection] { answerController(connection); });
        }
    });
}

} // namespace tenure::sandbox
