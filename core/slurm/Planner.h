#pragma once

#include "Survey.h"
#include "change/Plan.h"
#include "slurmconf/Rewrite.h"

namespace tenure::slurm {

/// What the rest of a plan does to one cluster's compute nodes.
struct NodeChange {
    QList<Machine> arriving;
    QStringList leaving;
};

/// Everything that one plan asks of Slurm.
struct Wish {
    QList<Edit> edits; ///< Those of Slurm's targets.
    /// By cluster. After an interrupted plan, part of a change may already be in place.
    QMap<QString, NodeChange> nodes;
    /// By HSM group of a cluster: its compute nodes once the tenants are updated, which is what the Job
    /// will generate. Empty while HSM is out of reach.
    QMap<QString, QList<Machine>> groups;
    QStringList retiring; ///< Clusters whose tenant or namespace is being deleted.
    bool endJobs = false; ///< End the jobs on leaving nodes instead of waiting for them.
};

/// Slurm's share of a plan, in the phases that the site's planner places around the other systems' steps.
struct Phases {
    QList<change::Step> drain;   ///< Before any node is shut down or released.
    QList<change::Step> undrain; ///< Undoes `drain`, for a failure before the nodes have left.
    QList<change::Step> before;  ///< Before tenants change: the primary gives up nodes, clusters are deleted.
    QList<change::Step> after;   ///< Once HSM shows the result: rollouts, those that lose nodes first.
    Problems problems;
    QStringList confirmations;
    QStringList followUps;
    QStringList groupsToBoot; ///< Those of new clusters, whose booting is among the follow-ups.
};

/// The clusters whose Survey plan() needs.
QStringList clustersToSurvey(const Clusters &clusters, const Wish &wish);

/// Pure. Without a cluster's entry in `surveys` it still reports every problem that needs none, so it
/// also serves for checking a draft as it is typed; only then may its steps be incomplete.
Phases plan(const Clusters &clusters, const Surveys &surveys, const Wish &wish);

} // namespace tenure::slurm
