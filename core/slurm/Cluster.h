#pragma once

#include "Location.h"
#include "base/Edit.h"
#include "base/Loaded.h"
#include "slurmconf/Report.h"

#include <QSet>

namespace tenure::slurm {

/// How many of a Deployment's pods are ready.
struct Readiness {
    int ready = 0;
    int wanted = 0;

    bool operator==(const Readiness &) const = default;
};

/// One Slurm cluster, as its SlurmCluster and ConfigMaps describe it.
struct Cluster {
    enum class Layout {
        Templates, ///< A Job generates the files from templates and the HSM group.
        Direct,    ///< The files that slurmctld reads are edited themselves.
    };

    QString name;
    QString ns;           ///< Where its controller runs.
    QString tenant;       ///< `spec.tapmsTenantName`; empty for the primary.
    QString hsmGroup;     ///< Empty for the primary.
    bool primary = false; ///< The site's own Slurm, outside all tenants.
    Layout layout = Layout::Templates;
    Files files;         ///< As they are edited.
    Files generated;     ///< As slurmctld reads them.
    QSet<QString> nodes; ///< The node names that `generated` defines.

    QJsonObject manifest;  ///< Its SlurmCluster without what the server adds; empty for the primary.
    QString vnis;          ///< The range of Slingshot VNIs in `generated`, as "LOW-HIGH".
    QStringList addresses; ///< Those of its daemons on the high-speed network.
    Release release;       ///< As the last survey found it.
    QMap<QString, Readiness> deployments;

    /// Set from the first write of a rollout until it is verified: "restart" or "reconfigure".
    QString unfinished;
    /// The reasons for which nodes on their way here were drained in their old cluster.
    QMap<QString, QString> faults;
    qint64 filesRevision = 0;
    qint64 generatedRevision = 0;

    Location location() const;
    /// For checking `files`, or a draft of them.
    Environment environment() const;
    bool operator==(const Cluster &) const = default;
};

/// By name. Absent where the site has no Slurm at all.
using Clusters = Loaded<QMap<QString, Cluster>>;

/// An edit of this target holds the file's text.
Target fileTarget(const QString &cluster, const QString &file);
/// The cluster itself, for links and for edits of its SlurmCluster.
Target clusterTarget(const QString &cluster);
/// An edit of this target, from null to an object, rolls a cluster out even if no file is edited. An empty
/// object regenerates its nodes; {"ifNeeded": true} only finishes what is outstanding. See also DirectEdits.h.
Target rolloutTarget(const QString &cluster);
/// An edit of this target, from null to an object, readies a new cluster: "vnis" is its range of VNIs,
/// and "sssd" says whether it gets the primary's sssd.conf.
Target setupTarget(const QString &cluster);

/// The name under which the site's own Slurm is listed.
constexpr QLatin1String primaryName("primary");

/// The cluster's files after those of `edits` that are theirs.
Files editedFiles(const Cluster &cluster, const QList<Edit> &edits);

/// The edits that take a cluster's files from `before` to `after`.
QList<Edit> fileEdits(const QString &cluster, const Files &before, const Files &after);

/// A phrase for a plan's summary, such as "edit slurm.conf of blue".
QString describe(const Edit &edit);

bool isSlurmTarget(const Target &target);
/// What an edit of one of Slurm's targets would have as `before` now.
QJsonValue currentValue(const Clusters &clusters, const Target &target);

} // namespace tenure::slurm
