#include "Store.h"

#include "base/Tr.h"

namespace tenure::tapms {

Store::Store(kube::Client &client)
    : m_client(client), m_tenantStore(client),
      m_hookStore(client, [](JsonView object) { return Hook::read(object["spec"]); })
{
    connect(&m_tenantStore, &kube::Watcher::changed, this, &Store::takeChanges);
    connect(&m_hookStore, &kube::Watcher::changed, this, &Store::changed);
}

void Store::start(kube::Watcher::Mode mode, bool withGlobalHooks)
{
    discover(mode, withGlobalHooks);
}

Task<> Store::discover(kube::Watcher::Mode mode, bool withGlobalHooks)
{
    const Error absent(Error::Kind::NotFound, Tr::tr("TAPMS is not installed on this cluster, so it has no tenants."));
    while (true) {
        const auto version = co_await m_client.preferredVersion(Api::group);
        if (version.failedWith(Error::Kind::Cancelled))
            co_return;
        if (version) {
            m_api = Api(*version);
            break;
        }
        const bool isAbsent = version.failedWith(Error::Kind::NotFound) && version.error() != net::notConnected();
        m_hookStore.fail(isAbsent ? absent : version.error());
        m_tenantStore.fail(isAbsent ? absent : version.error());
        if (mode == kube::Watcher::Mode::Once)
            co_return;
        const std::chrono::seconds pause(isAbsent ? 30 : 2);
        const Status slept = co_await m_client.scope().sleep(pause);
        if (!slept)
            co_return;
    }
    m_tenantStore.start(m_api.tenants(), mode);
    if (withGlobalHooks && m_api.hasHooks())
        m_hookStore.start(m_api.globalHooks(), mode);
    else
        m_hookStore.fail(Error(Error::Kind::NotFound, Tr::tr("This version of TAPMS has no global hooks.")));
}

void Store::takeChanges(const QStringList &keys)
{
    const kube::Collection<Tenant> &all = m_tenantStore.current();
    static_cast<Availability &>(m_tenants) = all;
    for (const QString &key : keys) {
        if (const auto tenant = all->constFind(key); tenant != all->cend())
            m_tenants.value.insert(tenant->meta.name, *tenant);
        else
            m_tenants.value.remove(key.section(u'/', 1));
    }
    emit changed();
}

} // namespace tenure::tapms
