#pragma once

#include "TenantSteps.h"
#include "hnc/Planner.h"
#include "slurm/Planner.h"

namespace tenure::site {

struct PlanOptions {
    bool endJobs = false; ///< End the jobs on nodes that leave, instead of waiting for them.
};

/// What a plan needs to know that no store follows.
struct Findings {
    slurm::Surveys slurm;
    QMap<QString, hnc::Contents> contents; ///< By namespace.
    hnc::Findings hnc;
};

/// Turns edits into a Plan: checks them, adds what follows from them, and orders the systems' steps. Pure.
class Planner
{
public:
    Planner(Snapshot snapshot, const QList<Edit> &edits, PlanOptions options = {});

    QStringList clustersToSurvey() const;
    QStringList namespacesToList() const { return m_lostNamespaces; }
    QList<Edit> namespaceEdits() const { return m_namespaceEdits; }

    /// With empty findings, the plan serves for its problems alone.
    change::Plan plan(const Findings &findings) const;

private:
    void accept(const Edit &edit);
    void checkTenants();
    void checkNodeChanges();
    void wishForSlurm();
    QList<slurm::Machine> machinesOf(const NameSet &xnames) const;
    QStringList nodesChangingHands() const;
    QList<change::Step> shutdownSteps(change::Plan &plan) const;
    QList<change::Step> tenantSteps(const Findings &findings, QList<change::Step> &rehearsals) const;
    QList<change::Step> grantSteps() const;
    QString summary() const;

    Snapshot m_snapshot;
    QList<Edit> m_given;
    QList<Edit> m_edits;          ///< Merged with what others have changed.
    QList<Edit> m_namespaceEdits; ///< Those of them that are HNC's.
    QList<TenantChange> m_tenants;
    std::optional<Claims> m_claims; ///< As they will be.
    QStringList m_lostNamespaces;
    slurm::Wish m_wish;
    Problems m_problems;
};

} // namespace tenure::site
