#include "Planner.h"

#include "Access.h"
#include "NamespaceChecks.h"
#include "Secrets.h"
#include "TenantChecks.h"
#include "base/Merge.h"
#include "base/Tr.h"
#include "bos/Service.h"
#include "change/Restoring.h"
#include "hsm/GroupEdits.h"
#include "landlord/Planner.h"
#include "slurm/LocalTarget.h"
#include "tapms/Import.h"
#include "yunikorn/Planner.h"

namespace tenure::site {

using change::Step;

namespace {

/// The nodes that the edits take from their tenants, also where only TAPMS has yet to follow.
NameSet releasedBy(const QList<TenantChange> &changes)
{
    NameSet released;
    for (const TenantChange &change : changes)
        released += toSet(change.base.xnames() + change.live.xnames()) - toSet(change.after.xnames());
    return released;
}

} // namespace

Planner::Planner(Snapshot snapshot, const QList<Edit> &edits, PlanOptions options) : m_snapshot(std::move(snapshot))
{
    m_wish.endJobs = options.endJobs;
    m_given = edits;
    // A tenant's grant goes with it, and comes back if that is undone.
    for (const Edit &edit : edits) {
        const Target access = accessTarget(edit.target.name);
        const QJsonValue role = m_snapshot.currentValue(access);
        if (edit.target == tapms::tenantTarget(edit.target.name) && edit.after.isNull() && !role.isNull() &&
            std::ranges::count(edits, access, &Edit::target) == 0)
            m_given.append({access, role, {}});
    }
    std::sort(m_given.begin(), m_given.end(), [](const Edit &a, const Edit &b) { return a.target < b.target; });
    for (const Edit &edit : std::as_const(m_given))
        accept(edit);
    QMap<QString, tapms::Spec> edited;
    for (const TenantChange &change : std::as_const(m_tenants)) {
        edited.insert(change.name, change.after);
        for (const QString &ns : change.removedNamespaces(m_snapshot.namespaces.value))
            m_lostNamespaces += m_snapshot.namespaces->lostWith(ns);
    }
    m_lostNamespaces.removeDuplicates();
    m_problems += checkNamespaceEdits(m_snapshot, m_namespaceEdits, m_lostNamespaces);
    if (!m_tenants.isEmpty()) {
        m_claims.emplace(m_snapshot.tenants, edited);
        checkTenants();
        checkNodeChanges();
    }
    wishForSlurm();
}

void Planner::accept(const Edit &edit)
{
    // There is nothing to merge with yet, and Landlord's planner says so.
    if (landlord::isObjectsTarget(edit.target) && !m_snapshot.landlord.hasValue()) {
        m_edits.append(edit);
        return;
    }
    // Without YuniKorn's settings there is nothing to merge with, which its own planner says.
    if (yunikorn::isSettingTarget(edit.target) && !m_snapshot.queues.installation.hasValue()) {
        m_edits.append(edit);
        return;
    }
    const bool isHnc = hnc::kindOf(edit.target) != hnc::TargetKind::Other;
    if (isHnc && m_snapshot.isLoading(Part::Namespaces | Part::Propagation)) {
        m_problems.append({.code = "site.loading",
                           .message = Tr::tr("Tenure is still reading what HNC propagates. Wait a moment."),
                           .place = {.target = edit.target}});
        return;
    }
    const QJsonValue current = m_snapshot.currentValue(edit.target);
    const std::optional<QJsonValue> merged = mergeThreeWays(edit.before, edit.after, current);
    // What the user may not see is not known to be gone.
    if (!merged && current.isNull() && m_snapshot.tenants.isPartial &&
        edit.target == tapms::tenantTarget(edit.target.name)) {
        m_problems.append(
            {.code = "site.unavailable", .message = m_snapshot.tenants.error.text(), .place = {.target = edit.target}});
        return;
    }
    if (!merged) {
        m_problems.append(
            {.code = "draft.clash",
             .message = Tr::tr("Someone else has changed this meanwhile, in a way that clashes with your edit."),
             .place = {.target = edit.target, .file = edit.target.part}});
        return;
    }
    if (lacksSecret(*merged) && !lacksSecret(current)) {
        m_problems.append(
            {.code = "draft.secret-missing",
             .message = Tr::tr("Tenure stores no passwords. Type the one that is marked as hidden again."),
             .place = {.target = edit.target, .file = edit.target.part}});
    }
    // An edit that is already in place keeps its beginning, which tells what may remain to be rolled out.
    m_edits.append({edit.target, *merged == current ? edit.before : current, *merged});
    if (slurm::isSlurmTarget(edit.target))
        m_wish.edits.append(m_edits.last());
    else if (isHnc)
        m_namespaceEdits.append(m_edits.last());
    else if (edit.target == tapms::tenantTarget(edit.target.name))
        m_tenants.append(TenantChange(m_snapshot, {edit.target, edit.before, *merged}));
}

void Planner::checkTenants()
{
    if (const Status known = m_snapshot.availability(Part::Namespaces | Part::Tenants, Part::Tenants); !known)
        m_problems.append({.code = "site.unavailable", .message = known.error().text()});

    const Claims liveClaims(m_snapshot.tenants);
    for (TenantChange &change : m_tenants) {
        const tapms::Tenant *live = m_snapshot.tenant(change.name);
        const Problems standing =
            live ? checkTenant(m_snapshot, liveClaims, change.name, change.liveManifest) : Problems();
        change.hasFaults = hasErrors(standing) || (live && live->meta.deleting);
        const Place place{.target = tapms::tenantTarget(change.name)};
        if (change.isDeletion()) {
            const QStringList others = m_claims->ofNamespace(change.live.tenantName);
            if (!others.isEmpty()) {
                m_problems.append({.code = "tenant.shared-name",
                                   .message = Tr::tr("Deleting this tenant would destroy the namespaces of %1. Give it "
                                                     "a name of its own first.")
                                                  .arg(listed(others)),
                                   .place = place});
            }
            continue;
        }
        m_problems += excuseStanding(checkTenant(m_snapshot, *m_claims, change.name, change.manifest), standing);
        m_problems += tapms::checkVersion(change.name, change.manifest, m_snapshot.api);

        const auto wanted = membersByGroup(change.after);
        for (const slurm::Cluster &cluster : m_snapshot.slurm.value) {
            const hsm::GroupId group = hsm::GroupId::group(cluster.hsmGroup);
            if (cluster.tenant == change.name && membersByGroup(change.live).contains(group) &&
                !wanted.contains(group) && !m_lostNamespaces.contains(cluster.ns)) {
                m_problems.append(
                    {.code = "tenant.group-in-use",
                     .message = Tr::tr("Slurm cluster %1 takes its nodes from %2. Delete that cluster first.")
                                    .arg(cluster.name, group.title()),
                     .place = place});
            }
        }
    }
}

void Planner::checkNodeChanges()
{
    const NameSet released = releasedBy(m_tenants);
    for (const TenantChange &change : std::as_const(m_tenants)) {
        const Place place{.target = tapms::tenantTarget(change.name)};
        const bool touchesNodes = membersByGroup(change.live) != membersByGroup(change.after) ||
                                  change.live.xnames() != change.after.xnames();
        if (touchesNodes || !change.removedNamespaces(m_snapshot.namespaces.value).isEmpty()) {
            const Status known =
                m_snapshot.availability(Part::Tenants | Part::Slurm, touchesNodes ? Parts(Part::Nodes) : Parts());
            if (!known || (touchesNodes && !m_snapshot.hsm.isLive())) {
                const Error cause = known ? m_snapshot.hsm.error : known.error();
                m_problems.append({.code = "site.unavailable",
                                   .message = Tr::tr("This edit cannot be checked now. %1").arg(cause.text()),
                                   .place = place});
                continue;
            }
        }
        const auto own = membersByGroup(change.after);
        const NameSet gained = toSet(change.gained()) - released;
        if (gained.isEmpty())
            continue;
        for (const hsm::Group &group : m_snapshot.hsm->groups) {
            if (!group.isTenantExclusive() || own.contains(group.id) || !group.members.intersects(gained))
                continue;
            QStringList stray = sorted(group.members & gained);
            stray.removeIf([this](const QString &xname) { return m_snapshot.owners.contains(xname); });
            if (!stray.isEmpty()) {
                m_problems.append(
                    {.code = "tenant.node-held",
                     .message = Tr::tr("%1 still holds %2, though no tenant lists them. Repair that first.")
                                    .arg(group.id.title(), listed(stray)),
                     .place = place,
                     .xnames = stray});
            }
        }
    }
}

QList<slurm::Machine> Planner::machinesOf(const NameSet &xnames) const
{
    QList<slurm::Machine> machines;
    for (const QString &xname : sorted(xnames)) {
        const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
        if (!node || node->role != u"Compute")
            continue;
        const hsm::Hardware hardware = m_snapshot.hardware->value(xname);
        machines.append({node->nidName(), hardware.sockets, hardware.coresPerSocket,
                         hardware.coresPerSocket > 0 ? hardware.threadsPerSocket / hardware.coresPerSocket : 0,
                         qint64(hardware.memoryGiB) * 1024});
    }
    return machines;
}

void Planner::wishForSlurm()
{
    QMap<hsm::GroupId, TenantChange::Members> groups;
    NameSet arriving;
    for (const TenantChange &change : std::as_const(m_tenants)) {
        groups.insert(change.groupChanges());
        arriving += toSet(change.after.xnames()) - (toSet(change.base.xnames()) & toSet(change.live.xnames()));
    }
    for (const Edit &edit : std::as_const(m_edits)) {
        if (const auto id = hsm::groupOf(edit.target)) {
            groups[*id].added += toSet(toStringList(edit.after)) - toSet(toStringList(edit.before));
            groups[*id].removed += toSet(toStringList(edit.before)) - toSet(toStringList(edit.after));
        }
    }
    const hsm::Nodes &nodes = m_snapshot.hsm->nodes;
    QHash<QString, QString> arrivingByName;
    for (const QString &xname : std::as_const(arriving)) {
        if (const hsm::Node *node = nodes.find(xname))
            arrivingByName.insert(node->nidName(), xname);
    }
    for (const slurm::Cluster &cluster : m_snapshot.slurm.value) {
        const auto deletesIt = [&cluster](const TenantChange &change) {
            return change.isDeletion() && change.name == cluster.tenant;
        };
        if (m_lostNamespaces.contains(cluster.ns) || std::ranges::any_of(m_tenants, deletesIt)) {
            m_wish.retiring.append(cluster.name);
            continue;
        }
        const hsm::GroupId id = hsm::GroupId::group(cluster.hsmGroup);
        const TenantChange::Members members = groups.value(id);
        const NameSet held = m_snapshot.hsm->groups.value(id).members;
        // A node that joins a tenant leaves any other cluster that lists it, such as the primary.
        NameSet taken;
        for (const QString &name : cluster.nodes)
            taken.insert(arrivingByName.value(name));
        slurm::NodeChange change{machinesOf(members.added), nodes.nidNames(sorted(taken - members.added - held))};
        for (const QString &xname : sorted(members.removed)) {
            const hsm::Node *node = nodes.find(xname);
            if (node &&
                (node->role == u"Compute" || (node->role != u"Application" && cluster.nodes.contains(node->nidName()))))
                change.leaving.append(node->nidName());
        }
        if (!change.arriving.isEmpty() || !change.leaving.isEmpty())
            m_wish.nodes.insert(cluster.name, change);
    }
    if (!m_snapshot.hsm.hasValue() || (m_wish.edits.isEmpty() && m_wish.nodes.isEmpty()))
        return;
    QList<hsm::GroupId> ids = m_snapshot.hsm->groups.keys();
    ids.append(groups.keys());
    // Only an edit can make a cluster name another group than it does now.
    if (m_wish.edits.isEmpty()) {
        NameSet named;
        for (const slurm::Cluster &cluster : m_snapshot.slurm.value)
            named.insert(cluster.hsmGroup);
        ids.removeIf([&named](const hsm::GroupId &id) { return !named.contains(id.name); });
    }
    for (const hsm::GroupId &id : ids) {
        const TenantChange::Members members = groups.value(id);
        if (!id.isPartition && !m_wish.groups.contains(id.name))
            m_wish.groups[id.name] =
                machinesOf((m_snapshot.hsm->groups.value(id).members | members.added) - members.removed);
    }
}

QStringList Planner::clustersToSurvey() const
{
    return slurm::clustersToSurvey(m_snapshot.slurm, m_wish);
}

/// The nodes that run for an owner whom they are about to leave.
QStringList Planner::nodesChangingHands() const
{
    NameSet xnames;
    for (const TenantChange &change : m_tenants) {
        for (const QString &xname : change.lost()) {
            const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
            const auto keepsIt = [&](const QString &other) {
                const tapms::Tenant *tenant = m_snapshot.tenant(other);
                return tenant && tenant->spec.xnames().contains(xname);
            };
            // A tenant may list a node that never was its own: a management node, or one that another holds.
            if (node && whyUnassignable(*node).isEmpty() &&
                (m_snapshot.owners.count(xname) == 1 || std::ranges::none_of(m_claims->ofNode(xname), keepsIt)))
                xnames.insert(xname);
        }
        for (const QString &xname : change.gained()) {
            const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
            const slurm::Cluster *cluster =
                node && !m_snapshot.owners.contains(xname) ? m_snapshot.clusterListing(*node) : nullptr;
            if (cluster && cluster->tenant != change.name)
                xnames.insert(xname);
        }
    }
    return sorted(xnames);
}

QList<Step> Planner::shutdownSteps(change::Plan &plan) const
{
    const QStringList xnames = nodesChangingHands();
    if (xnames.isEmpty())
        return {};
    if (m_snapshot.bos.isAbsent()) {
        if (!m_snapshot.api.powersNodesOff()) {
            plan.followUps.append(Tr::tr("This site has no BOS. Shut down %1 yourself: a node keeps its old owner's "
                                         "image and keys until then.")
                                      .arg(listed(xnames, 32)));
        }
        return {};
    }
    if (const Status known = m_snapshot.availability(Part::Bos); !known)
        plan.problems.append({.code = "site.unavailable", .message = known.error().text()});

    Step step = bos::shutdownStep(xnames);
    QStringList powered = xnames;
    powered.removeIf([this](const QString &xname) { return m_snapshot.hsm->nodes.find(xname)->isOff(); });
    if (!powered.isEmpty())
        step.losses.append(Tr::tr("Powers off %n node(s): %1.", nullptr, int(powered.size())).arg(listed(powered, 32)));
    return {step};
}

/// Releases come before claims. A tenant that does both is written twice.
QList<Step> Planner::tenantSteps(const Findings &findings, QList<Step> &rehearsals) const
{
    const NameSet lost = releasedBy(m_tenants);
    NameSet gained;
    for (const TenantChange &change : m_tenants)
        gained += toSet(change.gained());
    QList<Step> releases;
    QList<Step> claims;
    for (const TenantChange &change : m_tenants) {
        const TenantSteps steps(m_snapshot, *m_claims, findings.contents, change);
        const bool takes = toSet(change.gained()).intersects(lost);
        const bool gives = toSet(change.lost()).intersects(gained);
        if (takes && gives)
            releases += steps.release();
        (takes ? claims : releases) += steps.whole(takes && gives);

        tapms::Write trial = steps.firstWrite(takes && gives);
        if (takes && !gives)
            trial.after = trial.after.withoutNodes(toSet(change.gained()));
        const bool hasHooks =
            !change.live.hooks.isEmpty() || !change.after.hooks.isEmpty() || !m_snapshot.globalHooks->isEmpty();
        if (!change.isDeletion() && !hasHooks && trial.before != trial.after)
            rehearsals.append(tapms::rehearseStep(trial));
    }
    return releases + claims;
}

QList<Step> Planner::grantSteps() const
{
    QMap<QString, QString> roles;
    QMap<QString, QString> tenantNames;
    for (const Edit &edit : m_edits) {
        const tapms::Tenant *tenant = m_snapshot.tenant(edit.target.name);
        if (edit.target == accessTarget(edit.target.name))
            roles.insert(edit.target.name, edit.after.toString());
        if (tenant)
            tenantNames.insert(edit.target.name, tenant->spec.tenantName);
    }
    for (const TenantChange &change : m_tenants) {
        tenantNames.insert(change.name, change.isDeletion() ? change.base.tenantName : change.after.tenantName);
    }
    QList<Step> steps;
    for (auto it = roles.cbegin(); it != roles.cend(); ++it) {
        if (tenantNames.contains(it.key()))
            steps += accessSteps(m_snapshot, it.key(), tenantNames[it.key()], it.value());
    }
    return steps;
}

QString Planner::summary() const
{
    QStringList parts;
    NameSet others;
    for (const TenantChange &change : m_tenants) {
        const int gained = int(without(change.after.xnames(), toSet(change.base.xnames())).size());
        const int lost = int(without(change.base.xnames(), toSet(change.after.xnames())).size());
        if (change.isDeletion())
            parts.append(Tr::tr("delete %1").arg(change.name));
        else if (change.base.tenantName.isEmpty())
            parts.append(Tr::tr("create %1").arg(change.name));
        else if (gained > 0 && lost == 0)
            parts.append(Tr::tr("give %1 %n node(s)", nullptr, gained).arg(change.name));
        else if (lost > 0 && gained == 0)
            parts.append(Tr::tr("take %n node(s) from %1", nullptr, lost).arg(change.name));
        else
            parts.append(Tr::tr("edit %1").arg(change.name));
        others.insert(change.name);
    }
    for (const Edit &edit : m_edits) {
        const Target &target = edit.target;
        if (hnc::kindOf(target) != hnc::TargetKind::Other)
            parts.append(hnc::describe(edit));
        else if (slurm::isSlurmTarget(target))
            parts.append(slurm::describe(edit));
        else if (const QString own = landlord::summaryOf(edit); !own.isEmpty())
            parts.append(own);
        else if (change::isLocalFile(target))
            parts.append(Tr::tr("edit %1").arg(target.name.section(u'/', -1)));
        else if (const auto group = hsm::groupOf(target))
            parts.append(Tr::tr("edit %1").arg(group->title()));
        else if (!target.part.isEmpty())
            parts.append(Tr::tr("edit %1 of %2").arg(target.part, target.name));
        else if (!others.contains(target.name))
            parts.append(Tr::tr("edit %1").arg(target.name));
    }
    const QString text = listed(parts, 4);
    return text.left(1).toUpper() + text.mid(1);
}

change::Plan Planner::plan(const Findings &findings) const
{
    const slurm::Phases slurm = slurm::plan(m_snapshot.slurm, findings.slurm, m_wish);
    change::Plan plan{summary(), {}, m_problems + slurm.problems, slurm.confirmations, slurm.followUps, m_given};

    QList<Step> rehearsals;
    QList<Step> shutdowns = shutdownSteps(plan);
    QList<Step> tenants = tenantSteps(findings, rehearsals);
    // Until the first tenant is written, no node has left, so a failure should end the drain.
    for (Step &step : shutdowns)
        step.onFailure = slurm.undrain;
    const auto firstWrite = std::ranges::find(tenants, QString("tapms.write"), &Step::kind);
    if (firstWrite != tenants.end() && slurm.before.isEmpty())
        firstWrite->onFailure = change::takingBack(slurm.undrain, {*firstWrite});

    plan.steps = slurm.drain + shutdowns + slurm.before;
    if (!plan.steps.isEmpty())
        plan.steps = rehearsals + plan.steps;
    hsm::planGroupEdits(m_edits, plan.steps, plan.problems);
    plan.steps += tenants + grantSteps() + slurm.after;

    // First, since a halted tree holds up the tenants in it.
    const change::Plan namespaces = hnc::plan(m_snapshot.hncState(), m_namespaceEdits, findings.hnc);
    plan.steps = namespaces.steps + plan.steps;
    plan.problems += namespaces.problems;
    plan.confirmations += namespaces.confirmations;
    plan.followUps += namespaces.followUps;

    for (const TenantChange &change : m_tenants) {
        plan.confirmations +=
            change.isDeletion() ? QStringList(change.name) : change.removedNamespaces(m_snapshot.namespaces.value);
        const QStringList arriving = without(change.after.xnames(), toSet(change.base.xnames()));
        if (!arriving.isEmpty() && m_snapshot.bos.hasValue()) {
            plan.followUps.append(Tr::tr("Boot the new nodes of %1 with its session template:\n%2")
                                      .arg(change.name, bos::bootCommand(arriving)));
        }
    }
    slurm::planLocalFiles(m_edits, plan);
    yunikorn::plan(m_snapshot.queues, m_edits, plan);
    landlord::plan(m_edits, m_snapshot.landlord, plan);
    plan.confirmations.removeDuplicates();
    return plan;
}

} // namespace tenure::site
