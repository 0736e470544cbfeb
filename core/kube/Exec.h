#pragma once

#include "Client.h"

namespace tenure::kube {

struct Container {
    QString ns;
    QString pod;
    QString name;
};

struct ExecResult {
    int exitCode = 0;
    QString out;
    QString err;
};

/// What exec() needs in a namespace. Kubernetes before 1.35 asks only for the first.
QList<Right> execRights(const QString &ns);

/// Runs a command, with no shell, in a container. A command that ran gives an ExecResult whatever its
/// exit code. After an Error, it may or may not have run.
Task<Result<ExecResult>> exec(Client &client, Container container, QStringList command,
                              std::chrono::seconds timeout = std::chrono::seconds(60));

} // namespace tenure::kube
