#pragma once

#include <QDir>
#include <QStandardPaths>

namespace tenure::test {

/// The kubectl that packaging/setup installed or found; empty if there is none.
inline QString kubectlPath()
{
    const QString cache = qEnvironmentVariable(
        "TENURE_CACHE", qEnvironmentVariable("XDG_CACHE_HOME", QDir::home().filePath(".cache")) + "/tenure");
    return QStandardPaths::findExecutable(
        "kubectl", QStringList{qEnvironmentVariable("KUBEBUILDER_ASSETS"), cache + "/kubernetes/bin"} +
                       qEnvironmentVariable("PATH").split(u':'));
}

} // namespace tenure::test
