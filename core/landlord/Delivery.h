#pragma once

#include "Cluster.h"
#include "change/Plan.h"

namespace tenure::landlord {

/// Plans an edit of an objectsTarget(): creates and updates the objects of its tenants, and removes those of
/// the same file that are no longer wanted. An object that is anyone else's blocks the plan.
class Delivery
{
public:
    Delivery(const Edit &edit, const Cluster &cluster, change::Plan &plan);

    void addToPlan();

private:
    bool isClusterKnown();
    void report(Problem::Severity severity, const char *code, const QString &message);
    void warnOfWhatIsNotInEffect();
    void warnOfForeignRole(const Object &role);
    bool mayWrite(const Object &wanted);

    bool planPlatform();
    bool planTenant(const Tenant &tenant);
    void planRemoval(const QString &tenant);
    QList<change::Step> puts(const QList<Object> &objects) const;
    QList<change::Step> deletions(const QList<Object> &objects) const;

    Target m_target;
    QString m_identity;
    QList<Tenant> m_tenants;
    const Cluster &m_cluster;
    Features m_features;
    change::Plan &m_plan;
    QMap<QString, QList<Object>> m_owned; ///< By tenant, in the order of creation. The policy has none.
};

} // namespace tenure::landlord
