#pragma once

#include "Binding.h"
#include "change/LocalFile.h"
#include "hnc/State.h"
#include "hsm/Store.h"
#include "landlord/Cluster.h"
#include "slurm/Cluster.h"
#include "tapms/Store.h"
#include "yunikorn/Installation.h"

namespace tenure::site {

/// The parts of a Snapshot, for asking for them and for saying which changed.
enum class Part {
    NamespaceList = 1 << 0,
    Tenants = 1 << 1,
    TenantRules = 1 << 2, ///< The name rule, global hooks and grants.
    Nodes = 1 << 3,       ///< HSM's nodes and groups.
    Hardware = 1 << 4,
    Slurm = 1 << 5,
    Bos = 1 << 6,
    LocalFiles = 1 << 7,  ///< Those that Site::files() has opened.
    Hierarchies = 1 << 8, ///< Without them, parents come from the namespaces' labels, and conditions are unknown.
    Namespaces = NamespaceList | Hierarchies,
    Propagation = 1 << 16, ///< HNC's types, sources and anchors. Not among allParts: it loads when needed.
    Queues = 1 << 20,      ///< YuniKorn's settings. Not among allParts either.
    QueuePods = 1 << 21,   ///< The pods that it schedules; likewise.
    Landlord = 1 << 24,    ///< What Landlord's tenants are made of; likewise.
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)

constexpr Parts allParts = Parts::fromInt(0xffff);
/// A plan asks for the hardware of the few nodes that it configures.
constexpr Parts partsForPlans = allParts & ~Parts(Part::Hardware);

/// What the systems say now. Cheap to copy, and safe to read on another thread once copied.
struct Snapshot {
    /// Keeps `owners` in step.
    void setTenants(const tapms::Tenants &now);
    const tapms::Tenant *tenant(const QString &name) const;
    /// By `metadata.name` or, failing that, by `spec.tenantname`.
    const tapms::Tenant *findTenant(const QString &name) const;
    Result<const tapms::Tenant *> requireTenant(const QString &name) const;
    /// A Slurm cluster whose configuration defines the node, or nullptr.
    const slurm::Cluster *clusterListing(const hsm::Node &node) const;
    /// Whether a tenant could have the node, and no tenant or Slurm cluster does.
    bool isFree(const hsm::Node &node) const;

    hnc::State hncState() const { return {namespaces.value, nameRule.value, propagation}; }

    /// What an edit of the target would have as `before` now.
    QJsonValue currentValue(const Target &target) const;
    /// Why one of the parts has no value, if any has none. A system that is not installed is no obstacle,
    /// unless its part is in `required`. Tenants in `parts` must be all of them, since they tell who owns a node.
    Status availability(Parts parts, Parts required = {}) const;
    bool isLoading(Parts parts) const;

    Loaded<hnc::Forest> namespaces;
    Availability hierarchies; ///< Of the parents and conditions in `namespaces`.
    Loaded<hnc::NameRule> nameRule;
    hnc::Propagation propagation;

    tapms::Api api;
    tapms::Tenants tenants;
    QMultiHash<QString, QString> owners; ///< The tenants that list each xname.
    kube::Collection<tapms::Hook> globalHooks;
    kube::Collection<Binding> grants; ///< The bindings that Tenure made.

    Loaded<hsm::State> hsm;
    Loaded<hsm::Inventory> hardware;
    Availability bos;
    slurm::Clusters slurm;
    yunikorn::State queues;
    change::LocalFiles files;
    landlord::Cluster landlord;
};

/// Why no tenant can have the node; empty if one can.
QString whyUnassignable(const hsm::Node &node);

/// A link to a node.
Target nodeTarget(const QString &xname);

} // namespace tenure::site
