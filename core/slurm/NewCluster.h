#pragma once

#include "Footprint.h"

namespace tenure::slurm {

/// The few choices that make a Slurm cluster for a tenant.
struct NewCluster {
    /// The edits that create it, given those already drafted. Its images and sizes are those of an existing
    /// cluster. If the primary holds its VNIs, they shrink the primary's range.
    QList<Edit> edits(const Clusters &clusters, const QList<Edit> &drafted) const;

    QString apiVersion;
    QString name;
    QString ns;
    QString tenant;
    QString tenantVersion;
    QString hsmGroup;
    QStringList addresses; ///< In the order of addressFields().
    QString vnis;
    bool copiesSssd = false;
};

/// For a link that asks the Slurm pane to give this tenant a cluster.
Target newClusterTarget(const QString &tenant);

} // namespace tenure::slurm
