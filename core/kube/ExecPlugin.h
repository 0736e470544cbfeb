#pragma once

#include "ConfigEntry.h"
#include "net/Credentials.h"

namespace tenure::kube {

/// Credentials from a kubeconfig's `exec` program, such as kubelogin. They stay in memory.
class ExecPlugin : public net::Credentials
{
    Q_OBJECT

public:
    /// With `usesTerminal`, the program shares our standard input and error. Otherwise what it writes to
    /// standard error becomes messages().
    static Result<std::shared_ptr<net::Credentials>> from(const ConfigEntry &exec, const ConfigEntry &cluster,
                                                          bool usesTerminal);
    ~ExecPlugin() override { scope().close(); }

private:
    Task<Result<net::Grant>> fetch() override;
    bool isInteractive() const;
    QByteArray execInfo() const;
    Result<net::Grant> grantIn(const QByteArray &output) const;
    Error failure(const QString &cause, const QString &advice = {}) const;

    ConfigEntry m_exec;
    ConfigEntry m_cluster;
    bool m_usesTerminal = false;
};

} // namespace tenure::kube
