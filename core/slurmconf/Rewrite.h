#pragma once

#include "Config.h"

/// Changes to configuration files that leave every other byte as it was.
namespace tenure::slurm {

/// A compute node under Slurm's name for it. Numbers that HSM does not know are 0.
struct Machine {
    QString name;
    int sockets = 0;
    int coresPerSocket = 0;
    int threadsPerCore = 0;
    qint64 memoryMiB = 0;
};

/// Takes the nodes out of the NodeName lines of slurm.conf and its includes. A template's compute-node
/// block is left to its Job.
Files withoutNodes(const Files &files, const QSet<QString> &names, Dialect dialect);

/// Takes the nodes out of partitions, node sets, DownNodes, switches and gres.conf.
Files withoutMentions(const Files &files, const QSet<QString> &names, Dialect dialect);

enum class Placement {
    Block, ///< In the compute-node block if there is one.
    End,   ///< After the last line, so that no line moves.
};

/// Defines those of the machines that are missing.
Files withNodes(const Files &files, const QList<Machine> &machines, Placement placement = Placement::Block);

constexpr QLatin1String standInNode("placeholder");

/// Defines a node that never runs jobs, so that a cluster without real ones still starts.
Files withStandInNode(const Files &files);

/// Sets `option=value` among the comma-separated options of a global key.
Files withOption(const Files &files, const QString &key, const QString &option, const QString &value);

/// The names that the compute-node blocks define.
QSet<QString> nodesInBlocks(const Files &files);

} // namespace tenure::slurm
