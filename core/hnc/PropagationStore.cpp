#include "PropagationStore.h"

namespace tenure::hnc {

PropagationStore::PropagationStore(kube::Client &client) : m_client(client), m_config(client), m_anchors(client)
{
    connect(&m_config, &kube::Watcher::changed, this, &PropagationStore::resolve);
    connect(&m_anchors, &kube::Watcher::changed, this, [this] {
        m_current.failedAnchors = m_anchors.current();
        emit changed();
    });
}

void PropagationStore::start(kube::Watcher::Mode mode)
{
    m_mode = mode;
    m_config.start(Config::resource(), mode);
    m_anchors.start(anchorResource(), mode);
    discover();
}

void PropagationStore::follow(const QString &type)
{
    if (type.isEmpty() || m_followed.contains(type))
        return;
    m_followed.insert(type);
    resolve();
}

Task<> PropagationStore::discover()
{
    if (std::exchange(m_isDiscovering, true))
        co_return;
    for (;;) {
        const auto types = co_await discoverTypes(m_client);
        if (types.failedWith(Error::Kind::Cancelled))
            co_return;
        if (types) {
            m_discovery.succeed();
            m_current.served = *types;
        } else {
            m_discovery.fail(types.error());
        }
        resolve();
        if (types || m_mode == kube::Watcher::Mode::Once)
            break;
        if (const Status slept = co_await m_client.scope().sleep(std::chrono::seconds(5)); !slept)
            co_return;
    }
    m_isDiscovering = false;
}

void PropagationStore::resolve()
{
    const Config config = m_config.current()->value(Config::name);
    const Availability &configured = m_config.current();
    m_current.types = {configured.hasValue() && !m_discovery.hasValue() ? m_discovery : configured, {}};
    m_current.conditions = config.conditions;
    if (m_current.types.hasValue())
        m_current.types.value = config.resolve(m_current.served);

    const NameSet wanted = m_followed + NameSet(m_current.types->keyBegin(), m_current.types->keyEnd());
    for (const QString &id : wanted) {
        const std::optional<ObjectType> type = m_current.findType(id);
        if (!type || m_sources.contains(id))
            continue;
        if (type->version.isEmpty()) {
            // Its definition may have been installed since.
            if (!m_unserved.contains(id))
                QTimer::singleShot(0, this, [this] { discover(); });
            m_unserved.insert(id);
            continue;
        }
        m_sources[id] = std::make_unique<ObjectStore>(m_client, Object::Query::sourcesOf(*type), m_mode);
        m_current.sources[id] = m_sources[id]->current();
        connect(m_sources[id].get(), &ObjectStore::changed, this, [this, id] {
            m_current.sources[id] = m_sources[id]->current();
            emit changed();
        });
    }
    emit changed();
}

} // namespace tenure::hnc
