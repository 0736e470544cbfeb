#pragma once

#include "Tree.h"
#include "sandbox/common/Faults.h"
#include "sandbox/common/Webhooks.h"
#include "sandbox/common/WorkQueue.h"

namespace tenure::sandbox {

/// Stands in for the Hierarchical Namespace Controller.
class Hnc : public QObject
{
    Q_OBJECT

public:
    /// `prefix` is the site's validTenantNamePrefix.
    Hnc(kube::Client &client, const Authority &authority, const Faults &faults, const QString &prefix);

    static QList<QJsonObject> definitions();
    /// The value of the manager's --included-namespace-regex.
    static QString pattern(const QString &prefix);

    void start();
    /// Returns when it has seen every anchor that exists now, and has nothing left to write.
    Task<Status> settle();
    const Webhooks &webhooks() const { return m_webhooks; }

private:
    Task<Status> reconcile(QString key);

    kube::Client &m_client;
    Forest m_forest;
    Webhooks m_webhooks;
    WorkQueue m_queue;
};

} // namespace tenure::sandbox
