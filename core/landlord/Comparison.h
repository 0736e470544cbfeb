#pragma once

#include "Cluster.h"
#include "base/Problem.h"

namespace tenure::landlord {

/// How a tenant stands on a cluster.
struct Standing {
    enum class State { Missing, Differs, Matches };
    bool operator==(const Standing &) const = default;

    State state = State::Missing;
    QStringList differences; ///< A sentence each.
    QStringList unknown;     ///< Kinds of object that could not be read, and so were not compared.
};

/// Compares tenants with a cluster by what takes effect, not by the names of objects, so that it does not
/// matter whether the site's chart or Tenure made them.
class Comparison
{
public:
    explicit Comparison(Cluster cluster);

    Standing standingOf(const Tenant &tenant) const;
    /// False if the cluster has nodes, and the tenant's pods may use none.
    bool hasNodeFor(const Tenant &tenant) const;

private:
    void compareGroups(const Tenant &tenant, QStringList &differences) const;
    void compareQuota(const Tenant &tenant, QStringList &differences) const;
    void compareHosts(const Tenant &tenant, QStringList &differences) const;
    void compareFlux(const Tenant &tenant, QStringList &differences) const;
    void compareMutators(const Tenant &tenant, QStringList &differences) const;

    Cluster m_cluster;
    QMultiHash<QString, Object> m_mutators;    ///< By the namespaces that they name.
    mutable QHash<QByteArray, bool> m_hasNode; ///< Most tenants share their rules with others.
};

/// The warning for a tenant that fails hasNodeFor().
Problem noNodeProblem(const QString &tenant);

/// Warns of mutators, on the cluster or wanted by these tenants, that Gatekeeper's webhook is never asked to apply.
Problems checkMutators(const Cluster &cluster, const QList<Tenant> &tenants);

} // namespace tenure::landlord
