#pragma once

#include "Cluster.h"

/// What Slurm clusters must not share: nodes, addresses on the high-speed network, and Slingshot's VNIs.
namespace tenure::slurm {

/// A range of VNIs, with both ends.
struct VniRange {
    /// Reads "LOW-HIGH".
    static std::optional<VniRange> parse(const QString &text);

    int size() const { return high - low + 1; }
    bool overlaps(VniRange other) const { return low <= other.high && other.low <= high; }
    QString text() const { return QString("%1-%2").arg(low).arg(high); }

    int low = 0;
    int high = 0;
};

struct Footprint {
    QSet<QString> nodes;
    QStringList addresses;
    QString vnis;
    Place vnisPlace;
};

/// By cluster.
using Footprints = QMap<QString, Footprint>;

Footprints footprintsOf(const Clusters &clusters);
/// The same, with the addresses and ranges that these edits ask for.
Footprints footprintsOf(const Clusters &clusters, const QList<Edit> &edits);

/// What two clusters share in `now` and did not in `before`, told of the one that took it.
Problems checkFootprints(const Footprints &now, const Footprints &before = {});

/// The four addresses after the highest in use; fewer if none is in use.
QStringList nextAddresses(const Footprints &footprints);

/// A free range, or else the top of the primary's.
std::optional<VniRange> nextVnis(const Footprints &footprints);
/// What is left to the primary if another cluster takes `wanted` from either end of its range.
std::optional<VniRange> primaryWithout(const Footprints &footprints, VniRange wanted);

} // namespace tenure::slurm
