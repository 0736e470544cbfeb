#pragma once

#include "OperatorLog.h"
#include "sandbox/common/Objects.h"
#include "sandbox/common/Webhooks.h"
#include "sandbox/hsm/Hsm.h"

namespace tenure::sandbox {

/// TAPMS's two webhooks: one sets spec.state; the other checks nodes against HSM and calls the hooks.
class TenantWebhooks
{
public:
    TenantWebhooks(kube::Client &client, Webhooks &webhooks, const Hsm &hsm, OperatorLog &log, int release);

private:
    Task<Verdict> mutate(Admission admission);
    Task<Verdict> validate(Admission admission);
    /// These give the text of a refusal, or nothing.
    QString checkResource(const QJsonObject &tenant, qsizetype index) const;
    Task<QString> callHooks(QJsonObject tenant, QString event);
    Task<QString> callHook(QJsonObject hook, QJsonObject tenant, QString event);

    kube::Client &m_client;
    const Hsm &m_hsm;
    OperatorLog &m_log;
    int m_release;
};

} // namespace tenure::sandbox
