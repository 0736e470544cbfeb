#pragma once

#include "Cluster.h"
#include "kube/Watcher.h"

namespace tenure::slurm {

/// The live list of Slurm clusters. Its requests do not grow with their number.
class ClusterStore : public QObject
{
    Q_OBJECT

public:
    explicit ClusterStore(kube::Client &client);
    ~ClusterStore() override;

    void start(kube::Watcher::Mode mode);
    const Clusters &current() const { return m_current; }
    /// Keeps what a survey found, for checks that have none.
    void setRelease(const QString &cluster, Release release);

signals:
    void changed();

private:
    struct Sources;

    Task<> discover(kube::Watcher::Mode mode);
    void rebuild();

    kube::Client &m_client;
    std::unique_ptr<Sources> m_sources;
    QHash<QString, Release> m_releases;
    Clusters m_current;
};

} // namespace tenure::slurm
