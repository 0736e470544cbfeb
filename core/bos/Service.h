#pragma once

#include "base/Loaded.h"
#include "change/Runner.h"
#include "net/Gateway.h"

namespace tenure::bos {

/// The Boot Orchestration Service, behind the gateway.
class Service
{
public:
    /// Gives those of the nodes that are still powered. BOS alone cannot tell: a booted node is "stable" too.
    using StillOn = std::function<Task<Result<QStringList>>(QStringList xnames)>;

    Service(Scope &scope, net::Endpoint gateway, StillOn stillOn);

    /// Absent where the site has no BOS.
    Task<Availability> probe();
    void registerSteps(change::Runner &runner);

private:
    Task<Result<change::Observation>> observeShutdown(change::Context &context);
    Task<Status> clear(change::Context &context);

    net::HttpClient m_http;
    StillOn m_stillOn;
};

/// Clears what BOS wants the nodes to run, which shuts them down, and sees them off.
change::Step shutdownStep(const QStringList &xnames);

/// The command that boots nodes for their new tenant.
QString bootCommand(const QStringList &xnames);

} // namespace tenure::bos
