#pragma once

#include "Configuration.h"
#include "Tree.h"
#include "sandbox/common/Faults.h"
#include "sandbox/common/Webhooks.h"
#include "sandbox/common/WorkQueue.h"

namespace tenure::sandbox {

/// Stands in for the Hierarchical Namespace Controller.
///
/// Each turn compares one whole concern (the tree, one type of object, the status) with what it should be.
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
    /// Returns when it has seen every anchor and quota that exists now, and has nothing left to write.
    Task<Status> settle();
    const Webhooks &webhooks() const { return m_webhooks; }

private:
    void addWebhooks();
    Task<Status> reconcile(QString key);
    Task<Status> synchronise(std::shared_ptr<SyncedType> synced);
    Task<Status> writeCopy(ApiType type, Write write);
    void recordEvent(const ApiType &type, const QJsonObject &object, const QString &reason, const QString &message);

    kube::Client &m_client;
    Forest m_forest;
    Configuration m_configuration;
    Webhooks m_webhooks;
    WorkQueue m_queue;
    QSet<QString> m_recorded;
};

} // namespace tenure::sandbox
