#pragma once

#include "kube/Exec.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tenure::test {

/// A running tenure-sandbox, with blocking calls that ask its systems directly.
///
/// Every wait keeps the event loop running. A request that gets no answer gives status 0.
class Sandbox
{
public:
    struct Run {
        int exitCode = -1;
        QString out;
        QString err;
    };

    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// Returns when everything answers. `extraArguments` follow `up --dir DIR`.
    Status start(const QStringList &extraArguments = {})
    {
        return startWithPlantedFaults(extraArguments + QStringList{"--healthy"});
    }
    Status startWithPlantedFaults(const QStringList &extraArguments = {});
    /// Uses one that runs in `directory` already, and leaves it running.
    Status join(const QString &directory);

    /// This process's environment, with the sandbox's variables added.
    QProcessEnvironment environment() const;
    /// Sets the sandbox's variables in this process.
    void exportEnvironment() const;
    QString kubeconfig() const;
    QString directory() const { return m_directory.path(); }
    qint64 processId() const { return m_process.processId(); }

    kube::Client &kube();
    /// A request to the API server. PATCH is a merge patch, unless `contentType` says otherwise.
    net::Response api(const QByteArray &method, const QString &path, const QJsonObject &body = {},
                      QByteArray contentType = {});
    /// An object or a list from the API server; empty if there is none.
    QJsonObject get(const QString &path);

    /// A signed-in request to the gateway. `path` is whole, as in "/apis/smd/hsm/v2/groups".
    net::Response gateway(const QByteArray &method, const QString &path, const QJsonObject &body = {});
    /// The xnames in an HSM group, sorted as QStringList::sort() does.
    QStringList groupMembers(const QString &label);
    /// Replaces all faults; docs/sandbox.md lists them.
    void setFaults(const QJsonObject &faults);

    /// Runs a command beside a cluster's controller: "blue", or "user" for the primary Slurm.
    /// The exit code is -1 where no pod could run it.
    kube::ExecResult slurm(const QString &cluster, const QStringList &command);

    /// Runs tenurectl in environment().
    Run tenurectl(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_directory;
    QProcess m_process;
    QMap<QString, QString> m_variables;
    Scope m_scope;
    std::unique_ptr<kube::Client> m_kube;
    std::unique_ptr<net::HttpClient> m_gateway;
};

} // namespace tenure::test
