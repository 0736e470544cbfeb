#pragma once

#include "Replay.h"
#include "sandbox/common/Authority.h"
#include "sandbox/common/HttpServer.h"
#include "support/Tenants.h"

namespace tenure::test {

constexpr auto tenantsPath = "/apis/tapms.hpe.com/v1alpha3/namespaces/tenants/tenants";

/// Starts a sandbox with no tenants and the nodes that the recordings use.
Status startRecordedSite(Sandbox &sandbox, const QStringList &arguments);
/// The arguments that install the real CRDs of HNC and of one TAPMS release.
QStringList realDefinitions(const QString &tapmsRelease);

/// The namespaces of a tenant that are not on their way out. The recordings caught those by chance.
QStringList namespacesOf(const QJsonObject &namespaceList, const QString &tenant);
QStringList withoutTerminating(const QJsonValue &recordedNamespaces);

/// Receives TAPMS's hook calls, and fails those to /hook-fail.
class HookReceiver
{
public:
    HookReceiver();

    /// `recorded` with the address of the recording's receiver replaced by this one's.
    QJsonObject redirected(const QJsonObject &recorded) const;

    QList<sandbox::HttpRequest> calls;

private:
    Task<sandbox::HttpReply> receive(sandbox::HttpRequest request);

    sandbox::HttpServer m_server;
};

/// Replays the refused and the accepted requests. The recordings' vcluster-blue must exist.
void replayAdmission(Sandbox &sandbox);

} // namespace tenure::test
