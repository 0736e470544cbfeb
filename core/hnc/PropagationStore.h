#pragma once

#include "State.h"
#include "base/Xname.h"

namespace tenure::hnc {

/// Follows HNC's configuration, the failed anchors, and the source objects of each type that matters: one
/// watch for each across the cluster. Its Scope must close before it is destroyed.
class PropagationStore : public QObject
{
    Q_OBJECT

public:
    explicit PropagationStore(kube::Client &client);

    void start(kube::Watcher::Mode mode);
    /// Also follows the sources of a type that HNC may not list.
    void follow(const QString &type);
    /// Asks again which types the server has.
    Task<> discover();

    const Propagation &current() const { return m_current; }

signals:
    void changed();

private:
    void resolve();

    kube::Client &m_client;
    kube::Watcher::Mode m_mode = kube::Watcher::Mode::Once;
    kube::Store<Config> m_config;
    kube::Store<FailedAnchor> m_anchors;
    std::map<QString, std::unique_ptr<ObjectStore>> m_sources;
    Availability m_discovery;
    bool m_isDiscovering = false;
    NameSet m_followed;
    NameSet m_unserved; ///< Listed types for which discovery was repeated in vain.
    Propagation m_current;
};

} // namespace tenure::hnc
