#include "Streams.h"

#include "sandbox/common/Fields.h"

#include <QSslSocket>
#include <QWebSocket>
#include <QWebSocketServer>

namespace tenure::sandbox {
namespace {

enum Channel : char { In, Out, Err, Outcome };

void finishExec(QWebSocket *socket, const QJsonObject &status)
{
    socket->sendBinaryMessage(char(Outcome) + compactJson(status));
    socket->close();
}

QJsonObject exitStatus(int code)
{
    if (code == 0)
        return {{"status", "Success"}};
    return manifest(R"(
status: Failure
reason: NonZeroExitCode
message: "command terminated with non-zero exit code: ${code}"
details: {causes: [{reason: ExitCode, message: "${code}"}]}
)",
                    {{"code", QString::number(code)}});
}

void runCommand(Pod *pod, const QStringList &command, bool withInput, QWebSocket *socket)
{
    const QJsonObject notFound{
        {"status", "Failure"},
        {"reason", "InternalError"},
        {"message", "OCI runtime exec failed: exec: \"" + command.value(0) + "\": executable file not found in $PATH"}};
    QProcess *process = pod ? pod->workload().prepare(command, socket) : nullptr;
    if (!process) {
        finishExec(socket, notFound);
        return;
    }
    QObject::connect(process, &QProcess::readyReadStandardOutput, socket,
                     [=] { socket->sendBinaryMessage(char(Out) + process->readAllStandardOutput()); });
    QObject::connect(process, &QProcess::readyReadStandardError, socket,
                     [=] { socket->sendBinaryMessage(char(Err) + process->readAllStandardError()); });
    QObject::connect(process, &QProcess::finished, socket, [socket](int code, QProcess::ExitStatus how) {
        finishExec(socket, exitStatus(how == QProcess::NormalExit ? code : 137));
    });
    QObject::connect(process, &QProcess::errorOccurred, socket, [socket, notFound](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finishExec(socket, notFound);
    });
    QObject::connect(socket, &QWebSocket::binaryMessageReceived, process, [process](const QByteArray &message) {
        if (message.startsWith(char(In)))
            process->write(message.sliced(1));
    });
    QObject::connect(&pod->workload(), &Workload::exited, process, [process] {
        // A real kubelet takes a moment to notice, in which a client can say why it lost its server.
        QTimer::singleShot(std::chrono::seconds(1), process, &QProcess::kill);
    });
    process->start();
    if (!withInput)
        process->closeWriteChannel();
}

} // namespace

QByteArray requestedLog(const Pod &pod, const HttpRequest &request)
{
    const QByteArray log = pod.log(request.value("previous") == "true");
    bool limited = false;
    qsizetype lines = request.value("tailLines").toLongLong(&limited);
    if (!limited)
        return log;
    qsizetype start = log.size();
    for (; lines > 0 && start > 0; --lines)
        start = start > 1 ? log.lastIndexOf('\n', start - 2) + 1 : 0;
    return log.sliced(start);
}

void followLog(Pod &pod, const HttpRequest &request, QSslSocket *socket)
{
    const auto send = [socket](const QByteArray &text) {
        if (!text.isEmpty())
            socket->write(QByteArray::number(text.size(), 16) + "\r\n" + text + "\r\n");
    };
    const auto end = [socket] {
        socket->write("0\r\n\r\n");
        socket->disconnectFromHost();
    };
    QObject::connect(socket, &QSslSocket::disconnected, socket, &QObject::deleteLater);
    socket->write(
        "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n\r\n");
    send(requestedLog(pod, request));
    if (!pod.isRunning()) {
        end();
        return;
    }
    QObject::connect(&pod.workload(), &Workload::logged, socket, send);
    QObject::connect(&pod.workload(), &Workload::exited, socket, end);
}

void serveExec(Pod &pod, const HttpRequest &request, QSslSocket *socket)
{
    // Not secure only in that TLS is already the socket's business.
    auto *upgrader = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, socket->parent());
    upgrader->setSupportedSubprotocols({"v4.channel.k8s.io"});
    QObject::connect(socket, &QSslSocket::disconnected, upgrader, &QObject::deleteLater);
    QObject::connect(upgrader, &QWebSocketServer::newConnection, upgrader,
                     [upgrader, request, target = QPointer(&pod)] {
                         runCommand(target, request.values("command"), request.value("input") == "1",
                                    upgrader->nextPendingConnection());
                     });
    socket->setParent(upgrader);
    upgrader->handleConnection(socket);
}

} // namespace tenure::sandbox
