#pragma once

#include "Tenant.h"
#include "kube/Store.h"

namespace tenure::tapms {

/// By `metadata.name`.
using Tenants = Loaded<QMap<QString, Tenant>>;

/// The live Tenants and global hooks, in the API version that the server prefers: a write through
/// an older one would erase newer fields. Its Scope must close before it is destroyed.
class Store : public QObject
{
    Q_OBJECT

public:
    explicit Store(kube::Client &client);

    void start(kube::Watcher::Mode mode, bool withGlobalHooks);

    const Api &api() const { return m_api; }
    const Tenants &tenants() const { return m_tenants; }
    const kube::Collection<Hook> &globalHooks() const { return m_hookStore.current(); }

signals:
    void changed();

private:
    Task<> discover(kube::Watcher::Mode mode, bool withGlobalHooks);
    void takeChanges(const QStringList &keys);

    kube::Client &m_client;
    Api m_api;
    kube::Store<Tenant> m_tenantStore;
    kube::Store<Hook> m_hookStore;
    Tenants m_tenants;
};

} // namespace tenure::tapms
