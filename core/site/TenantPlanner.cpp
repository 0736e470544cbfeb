#include "TenantPlanner.h"

#include "TenantChecks.h"
#include "TenantSteps.h"
#include "base/Tr.h"
#include "bos/Service.h"
#include "tapms/Import.h"

namespace tenure::site {

using change::Step;

namespace {

/// The nodes that the edits take from their tenants, also where only TAPMS has yet to follow.
NameSet releasedBy(const QList<TenantChange> &changes)
{
    NameSet released;
    for (const TenantChange &change : changes)
        released += toSet(change.lost + change.removedSinceBase());
    return released;
}

QMap<QString, tapms::Spec> specsAfter(const QList<TenantChange> &changes)
{
    QMap<QString, tapms::Spec> specs;
    for (const TenantChange &change : changes)
        specs.insert(change.name, change.after);
    return specs;
}

class TenantPlanner
{
public:
    TenantPlanner(const Snapshot &snapshot, const QList<TenantChange> &changes, const QStringList &lostNamespaces)
        : m_snapshot(snapshot), m_lostNamespaces(lostNamespaces), m_tenants(changes),
          m_claims(snapshot, specsAfter(changes)), m_released(releasedBy(changes))
    {
    }

    TenantPhases plan(const QMap<QString, hnc::Contents> &contents)
    {
        checkTenants();
        checkNodeChanges();
        shutDown();
        write(contents);
        addConfirmations();
        return m_phases;
    }

private:
    void checkTenants();
    void checkNodeChanges();
    QStringList nodesChangingHands() const;
    void shutDown();
    void write(const QMap<QString, hnc::Contents> &contents);
    void addConfirmations();

    const Snapshot &m_snapshot;
    const QStringList &m_lostNamespaces;
    QList<TenantChange> m_tenants;
    Claims m_claims; ///< As they will be.
    NameSet m_released;
    TenantPhases m_phases;
};

void TenantPlanner::checkTenants()
{
    // What else goes with a namespace, only the hierarchies tell for certain.
    const Part namespaces = m_lostNamespaces.isEmpty() ? Part::NamespaceList : Part::Namespaces;
    if (const Status known = m_snapshot.availability(namespaces | Part::Tenants, Part::Tenants); !known)
        m_phases.problems.append({.code = "site.unavailable", .message = known.error().text()});

    const Claims liveClaims(m_snapshot);
    for (TenantChange &change : m_tenants) {
        const tapms::Tenant *live = m_snapshot.tenant(change.name);
        const Problems standing =
            live ? checkTenant(m_snapshot, liveClaims, change.name, change.liveManifest, change.live) : Problems();
        change.hasFaults = hasErrors(standing) || (live && live->meta.deleting);
        const Place place{.target = tapms::tenantTarget(change.name)};
        if (change.isDeletion()) {
            const QStringList others = m_claims.ofNamespace(change.live.tenantName);
            if (!others.isEmpty()) {
                m_phases.problems.append(
                    {.code = "tenant.shared-name",
                     .message = Tr::tr("Deleting this tenant would destroy the namespaces of %1. Give it "
                                       "a name of its own first.")
                                    .arg(listed(others)),
                     .place = place});
            }
            continue;
        }
        m_phases.problems +=
            excuseStanding(checkTenant(m_snapshot, m_claims, change.name, change.manifest, change.after), standing);
        m_phases.problems += tapms::checkVersion(change.name, change.manifest, m_snapshot.api);

        for (const slurm::Cluster &cluster : m_snapshot.slurm.value) {
            const hsm::GroupId group = hsm::GroupId::group(cluster.hsmGroup);
            if (cluster.tenant == change.name && change.liveGroups.contains(group) &&
                !change.afterGroups.contains(group) && !m_lostNamespaces.contains(cluster.ns)) {
                m_phases.problems.append(
                    {.code = "tenant.group-in-use",
                     .message = Tr::tr("Slurm cluster %1 takes its nodes from %2. Delete that cluster first.")
                                    .arg(cluster.name, group.title()),
                     .place = place});
            }
        }
    }
}

void TenantPlanner::checkNodeChanges()
{
    for (const TenantChange &change : std::as_const(m_tenants)) {
        const Place place{.target = tapms::tenantTarget(change.name)};
        const bool touchesNodes =
            change.liveGroups != change.afterGroups || change.live.xnames() != change.after.xnames();
        if (touchesNodes || !change.removedNamespaces(m_snapshot.namespaces.value).isEmpty()) {
            const Status known =
                m_snapshot.availability(Part::Tenants | Part::Slurm, touchesNodes ? Parts(Part::Nodes) : Parts());
            if (!known || (touchesNodes && !m_snapshot.hsm.isLive())) {
                const Error cause = known ? m_snapshot.hsm.error : known.error();
                m_phases.problems.append({.code = "site.unavailable",
                                          .message = Tr::tr("This edit cannot be checked now. %1").arg(cause.text()),
                                          .place = place});
                continue;
            }
        }
        const NameSet gained = toSet(without(change.gained, m_released));
        if (gained.isEmpty())
            continue;
        for (const hsm::Group &group : m_snapshot.hsm->groups) {
            if (!group.isTenantExclusive() || change.afterGroups.contains(group.id))
                continue;
            QStringList stray = group.membersAmong(gained);
            stray.removeIf([this](const QString &xname) { return m_snapshot.owners.contains(xname); });
            if (!stray.isEmpty()) {
                m_phases.problems.append(
                    {.code = "tenant.node-held",
                     .message = Tr::tr("%1 still holds %2, though no tenant lists them. Repair that first.")
                                    .arg(group.id.title(), listed(stray)),
                     .place = place,
                     .xnames = stray});
            }
        }
    }
}

/// The nodes that run for an owner whom they are about to leave.
QStringList TenantPlanner::nodesChangingHands() const
{
    NameSet xnames;
    for (const TenantChange &change : m_tenants) {
        for (const QString &xname : change.lost) {
            const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
            const auto keepsIt = [&](const QString &other) {
                const tapms::Tenant *tenant = m_snapshot.tenant(other);
                return tenant && tenant->spec.xnames().contains(xname);
            };
            // A tenant may list a node that never was its own: a management node, or one that another holds.
            if (node && whyUnassignable(*node).isEmpty() &&
                (m_snapshot.owners.count(xname) == 1 || std::ranges::none_of(m_claims.ofNode(xname), keepsIt)))
                xnames.insert(xname);
        }
        for (const QString &xname : change.gained) {
            const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
            const slurm::Cluster *cluster =
                node && !m_snapshot.owners.contains(xname) ? m_snapshot.clusterListing(*node) : nullptr;
            if (cluster && cluster->tenant != change.name)
                xnames.insert(xname);
        }
    }
    return sorted(xnames);
}

void TenantPlanner::shutDown()
{
    const QStringList xnames = nodesChangingHands();
    if (xnames.isEmpty())
        return;
    if (m_snapshot.bos.isAbsent()) {
        if (!m_snapshot.api.powersNodesOff()) {
            m_phases.followUps.append(
                Tr::tr("This site has no BOS. Shut down %1 yourself: a node keeps its old owner's "
                       "image and keys until then.")
                    .arg(listed(xnames, 32)));
        }
        return;
    }
    if (const Status known = m_snapshot.availability(Part::Bos); !known)
        m_phases.problems.append({.code = "site.unavailable", .message = known.error().text()});

    Step step = bos::shutdownStep(xnames);
    QStringList powered = xnames;
    powered.removeIf([this](const QString &xname) { return m_snapshot.hsm->nodes.find(xname)->isOff(); });
    if (!powered.isEmpty())
        step.losses.append(Tr::tr("Powers off %n node(s): %1.", nullptr, int(powered.size())).arg(listed(powered, 32)));
    m_phases.shutdowns.append(step);
}

/// Releases come before claims. A tenant that does both is written twice.
void TenantPlanner::write(const QMap<QString, hnc::Contents> &contents)
{
    NameSet gained;
    for (const TenantChange &change : std::as_const(m_tenants))
        gained += toSet(change.gained);
    QList<Step> releases;
    QList<Step> claims;
    for (const TenantChange &change : std::as_const(m_tenants)) {
        const TenantSteps steps(m_snapshot, m_claims, contents, change);
        const bool takes = toSet(change.gained).intersects(m_released);
        const bool gives = toSet(change.lost).intersects(gained);
        if (takes && gives)
            releases += steps.release();
        (takes ? claims : releases) += steps.whole(takes && gives);

        tapms::Write trial = steps.firstWrite(takes && gives);
        if (takes && !gives)
            trial.after = trial.after.withoutNodes(toSet(change.gained));
        const bool hasHooks =
            !change.live.hooks.isEmpty() || !change.after.hooks.isEmpty() || !m_snapshot.globalHooks->isEmpty();
        if (!change.isDeletion() && !hasHooks && trial.before != trial.after)
            m_phases.rehearsals.append(tapms::rehearseStep(trial));
    }
    m_phases.steps = releases + claims;
}

void TenantPlanner::addConfirmations()
{
    for (const TenantChange &change : std::as_const(m_tenants)) {
        m_phases.confirmations +=
            change.isDeletion() ? QStringList(change.name) : change.removedNamespaces(m_snapshot.namespaces.value);
    }
}

} // namespace

TenantPhases planTenants(const Snapshot &snapshot, const QList<TenantChange> &changes,
                         const QStringList &lostNamespaces, const QMap<QString, hnc::Contents> &contents)
{
    return changes.isEmpty() ? TenantPhases() : TenantPlanner(snapshot, changes, lostNamespaces).plan(contents);
}

} // namespace tenure::site
