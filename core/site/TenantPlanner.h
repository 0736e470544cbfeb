#pragma once

#include "TenantChange.h"
#include "change/Plan.h"
#include "hnc/Contents.h"

namespace tenure::site {

/// The tenants' share of a plan, in the phases that the Planner places among the other systems' steps.
struct TenantPhases {
    QList<change::Step> rehearsals; ///< Dry runs, for a plan that disturbs something before its first write.
    QList<change::Step> shutdowns;  ///< Of the nodes that change hands.
    QList<change::Step> steps;
    Problems problems;
    QStringList confirmations;
    QStringList followUps;
};

/// Checks the changes against the site and each other, and makes their steps. `contents` are those of the
/// `lostNamespaces`. Pure.
TenantPhases planTenants(const Snapshot &snapshot, const QList<TenantChange> &changes,
                         const QStringList &lostNamespaces, const QMap<QString, hnc::Contents> &contents);

} // namespace tenure::site
