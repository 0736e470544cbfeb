#pragma once

#include "Pod.h"
#include "sandbox/common/HttpServer.h"

namespace tenure::sandbox {

/// The part of a pod's log that a request asks for.
QByteArray requestedLog(const Pod &pod, const HttpRequest &request);
/// Takes over a socket and sends it the log, then each new line until the container ends.
void followLog(Pod &pod, const HttpRequest &request, QSslSocket *socket);

/// Takes over a socket with an unread WebSocket request, and runs its command in the pod.
void serveExec(Pod &pod, const HttpRequest &request, QSslSocket *socket);

} // namespace tenure::sandbox
