#pragma once

#include "TenantWebhooks.h"
#include "sandbox/kubelet/Kubelet.h"

namespace tenure::sandbox {

/// Stands in for the Tenant operator, with the faults that the real one has.
class Tapms : public QObject
{
    Q_OBJECT

public:
    /// `release` is N for the TAPMS whose newest version is v1alphaN.
    Tapms(kube::Client &client, const Authority &authority, Hsm &hsm, const Faults &faults, Kubelet &kubelet,
          int release);

    /// Takes the Tenants that exist as settled, and acts on changes from here on.
    Task<Status> start();
    const Webhooks &webhooks() const { return m_webhooks; }

    /// The types that TAPMS tells HNC to propagate whenever it starts.
    static QJsonArray propagatedTypes();

private:
    void onFaultsChanged();
    void restart();
    Task<Status> reconcileAndLog(QString key);
    Task<Status> reconcile(QString name);
    Task<Status> deploy(QJsonObject tenant);
    Task<Status> finalize(QJsonObject tenant);
    Task<Status> createAnchor(QString tenant, QString parent, QString name);
    Task<Status> deleteChildren(QJsonObject tenant, QStringList suffixes);
    Task<Result<QJsonObject>> update(QJsonObject tenant, QString subresource = {});

    kube::Client &m_client;
    Hsm &m_hsm;
    const Faults &m_faults;
    int m_release;
    kube::Resource m_resource;
    OperatorLog m_log;
    Webhooks m_webhooks;
    TenantWebhooks m_reviews;
    Objects m_tenants;
    WorkQueue m_queue;
    bool m_down = false;
    bool m_hadPod = false;
};

} // namespace tenure::sandbox
