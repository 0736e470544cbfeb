#pragma once

#include "Enclosure.h"
#include "sandbox/kubelet/Workload.h"

namespace tenure::sandbox {

/// Runs the real slurmctld for the pods of each Slurm cluster.
///
/// A pod's variable SLURM_STATE names its cluster's state. A pod whose SLURM_ROLE is "backup" runs no
/// daemon, and its address cannot be reached.
class Controllers
{
public:
    explicit Controllers(const QDir &folder) : m_folder(folder) {}

    /// Finds Slurm, and checks that this machine lets it be isolated.
    Status check();
    std::unique_ptr<Workload> workloadFor(const QJsonObject &pod);
    /// Whether every controller has heard from its nodes, which takes a new one three seconds.
    bool knowTheirNodes() const;

private:
    QDir m_folder;
    Installation m_slurm;
    QHash<QString, std::weak_ptr<Enclosure>> m_enclosures;
};

} // namespace tenure::sandbox
