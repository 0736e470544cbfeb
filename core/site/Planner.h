#pragma once

#include "TenantPlanner.h"
#include "hnc/Planner.h"
#include "slurm/Planner.h"

namespace tenure::site {

struct PlanOptions {
    bool endJobs = false; ///< End the jobs on nodes that leave, instead of waiting for them.
};

/// What a plan needs to know that no store follows.
struct Findings {
    slurm::Surveys slurm;
    Result<hsm::Inventory> hardware = hsm::Inventory(); ///< Of nodesToConfigure(), while the snapshot has none.
    hnc::Findings hnc;
};

/// Turns edits into a Plan: checks them, adds what follows from them, and orders the systems' steps. Pure.
class Planner
{
public:
    Planner(Snapshot snapshot, const QList<Edit> &edits, PlanOptions options = {});

    /// The edits as given, with those that follow from them.
    const QList<Edit> &edits() const { return m_given; }
    QStringList clustersToSurvey() const;
    QStringList nodesToConfigure() const;
    QStringList namespacesToList() const { return m_lostNamespaces; }
    QList<Edit> namespaceEdits() const { return m_namespaceEdits; }

    /// Most of the work, which need not wait for the findings. `contents` are those of namespacesToList().
    TenantPhases planTenants(const QMap<QString, hnc::Contents> &contents) const;
    change::Plan plan(const TenantPhases &phases, const Findings &findings) const;
    /// Those that can be found without asking anything.
    Problems problems() const { return plan(planTenants({}), {}).problems; }

private:
    void accept(const Edit &edit);
    QList<change::Step> grantSteps() const;
    QStringList bootReminders(const QStringList &bootedGroups) const;
    QString summary() const;

    Snapshot m_snapshot;
    QList<Edit> m_given;
    QList<Edit> m_edits;          ///< Merged with what others have changed.
    QList<Edit> m_namespaceEdits; ///< Those of them that are HNC's.
    QList<TenantChange> m_tenants;
    QStringList m_lostNamespaces;
    slurm::Wish m_wish;
    Problems m_problems;
};

} // namespace tenure::site
