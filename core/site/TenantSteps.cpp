#include "TenantSteps.h"

#include "Access.h"
#include "TenantChecks.h"
#include "base/Tr.h"
#include "hnc/Steps.h"
#include "hsm/Steps.h"

namespace tenure::site {

using change::Step;

tapms::Write TenantSteps::firstWrite(bool releaseOnly) const
{
    const tapms::Manifest &live = m_change.liveManifest;
    return {m_snapshot.api, m_change.name, live,
            releaseOnly ? live.withoutNodes(toSet(m_change.lost)) : m_change.manifest, m_change.hasFaults};
}

Step TenantSteps::writeStep(const tapms::Write &write) const
{
    Step step = tapms::writeStep(write);
    if (!m_snapshot.api.powersNodesOff() || !write.after.exists())
        return step;
    const NameSet before = toSet(write.before.spec().xnames());
    const NameSet after = toSet(write.after.spec().xnames());
    const QStringList moved = sorted((before | after) - (before & after));
    if (!moved.isEmpty()) {
        step.losses.append(
            Tr::tr("This version of TAPMS powers off the %n node(s) added or removed: %1.", nullptr, int(moved.size()))
                .arg(listed(moved, 32)));
    }
    return step;
}

QList<Step> TenantSteps::release() const
{
    const tapms::Write write = firstWrite(true);
    return {writeStep(write), tapms::settleStep(write)};
}

QList<Step> TenantSteps::whole(bool afterRelease) const
{
    if (m_change.isDeletion())
        return deletion();

    tapms::Write write = firstWrite(false);
    if (afterRelease)
        write.before = firstWrite(true).after;
    const QStringList removed = m_change.removedNamespaces(m_snapshot.namespaces.value);
    const QStringList &gained = m_change.gained;

    QList<Step> steps;
    for (const QString &ns : removed)
        steps += clearBelow(ns, {});
    if (!gained.isEmpty()) {
        QStringList labels;
        for (const tapms::Resource &resource : m_change.after.resources)
            labels.append(resource.groupLabel);
        steps.append(hsm::awaitFreeStep(gained, labels));
    }
    if (write.before != write.after)
        steps.append(writeStep(write));
    steps.append(tapms::settleStep(write));
    // A tenant that lists a node which another has won refuses every edit until it drops the node.
    if (!gained.isEmpty()) {
        Step retreat = writeStep({write.api, write.name, write.after, write.after.withoutNodes(toSet(gained)), true});
        retreat.sentence = Tr::tr("Take the new nodes out of Tenant %1 again").arg(write.name);
        steps.last().onFailure = {retreat};
    }

    // TAPMS makes whatever is missing at each write, so that is seen too.
    const auto isNew = [this](const QString &ns) { return !m_snapshot.namespaces->find(ns); };
    if (m_change.base.tenantName != m_change.after.tenantName || isNew(m_change.after.tenantName))
        steps.append(hnc::awaitSubnamespacesStep("tenants", {m_change.after.tenantName}));
    QStringList added = m_change.after.childNamespaces();
    added.removeIf(
        [&, named = m_change.addedChildren()](const QString &ns) { return !isNew(ns) && !named.contains(ns); });
    if (!added.isEmpty())
        steps.append(hnc::awaitSubnamespacesStep(m_change.after.tenantName, added));
    for (const QString &ns : removed)
        steps.append(namespaceDeletion(ns));
    return steps + groupSteps();
}

QList<Step> TenantSteps::deletion() const
{
    const QStringList removed = m_change.removedNamespaces(m_snapshot.namespaces.value);
    QList<Step> steps;
    if (m_change.liveManifest.exists()) {
        // TAPMS would delete a group that is not the tenant's, and hangs on a node whose role has changed.
        tapms::Manifest safe = m_change.liveManifest;
        for (qsizetype i = m_change.live.resources.size() - 1; i >= 0; --i) {
            const tapms::Resource &resource = m_change.live.resources[i];
            const auto isOwn = [this](const hsm::GroupId &id) {
                return ownsGroup(m_snapshot, m_claims, m_change.name, id);
            };
            const auto blocks = [&](const QString &xname) {
                const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
                return !node || node->role != resource.role() || m_change.hasFaults;
            };
            if (!std::ranges::all_of(membersByGroup({.resources = {resource}}).keys(), isOwn))
                safe = safe.with(tapms::resourcePath(i), {});
            else if (std::ranges::any_of(resource.xnames, blocks))
                safe = safe.withList(tapms::resourcePath(i, "xnames"), {});
        }
        if (!removed.isEmpty())
            steps += clearBelow(removed.last(), toSet(removed));
        if (safe != m_change.liveManifest) {
            steps.append(writeStep({m_snapshot.api, m_change.name, m_change.liveManifest, safe, true}));
            steps.last().reason = Tr::tr("Otherwise TAPMS could hang, or delete a group that is not this tenant's.");
        }
        steps.append(writeStep({m_snapshot.api, m_change.name, safe, tapms::Manifest(), true}));
        steps.last().losses.append(Tr::tr("Keycloak group %1 is deleted.").arg(adminGroupOf(m_change.live.tenantName)));
        if (m_change.live.kms.enabled)
            steps.last().losses.append(Tr::tr("The tenant's keys in Vault are deleted; what they encrypt is lost."));
    }
    for (const QString &ns : removed)
        steps.append(namespaceDeletion(ns));
    return steps + groupSteps();
}

/// HNC deletes only leaves, and TAPMS does not say when that stops it.
QList<Step> TenantSteps::clearBelow(const QString &ns, const NameSet &leftToTapms) const
{
    const hnc::Forest &forest = m_snapshot.namespaces.value;
    QList<Step> steps;
    for (const QString &child : forest.find(ns)->children) {
        if (!forest.find(child)->isSubnamespace()) {
            steps.append(hnc::setParentStep(child, ns, {}));
            steps.last().reason = Tr::tr("It is kept, but loses what it inherited from %1.").arg(ns);
            continue;
        }
        steps += clearBelow(child, {});
        if (!leftToTapms.contains(child))
            steps.append(namespaceDeletion(child));
    }
    return steps;
}

Step TenantSteps::namespaceDeletion(const QString &ns) const
{
    Step step = hnc::deleteSubnamespaceStep(m_snapshot.namespaces->find(ns)->subnamespaceOf, ns);
    step.losses.append(m_contents.value(ns).loss(ns));
    return step;
}

QList<Step> TenantSteps::groupSteps() const
{
    if (!m_snapshot.hsm.hasValue())
        return {};
    const auto &live = m_change.liveGroups;
    const auto &wanted = m_change.afterGroups;
    QMap<hsm::GroupId, TenantChange::Members> changes;
    for (const hsm::GroupId &id : m_change.groupIds())
        changes.insert(id, m_change.changeOf(id));
    // Earlier labels of a deleted tenant may have left groups behind.
    for (const hsm::Group &group : m_change.isDeletion() ? m_snapshot.hsm->groups : hsm::Groups()) {
        if (group.tags.contains(m_change.name))
            changes[group.id];
    }

    QList<Step> steps;
    for (auto it = changes.cbegin(); it != changes.cend(); ++it) {
        const hsm::GroupId &id = it.key();
        const bool exists = m_snapshot.hsm->groups.contains(id);
        const NameSet others = m_claims.heldByOthersIn(id, m_change.name);
        const QStringList added = sorted(exists ? it->added : wanted.value(id));
        const QStringList removed = sorted(it->removed - others);
        const QStringList takenFromOthers = sorted(it->removed & others);
        if (!wanted.contains(id) && ownsGroup(m_snapshot, m_claims, m_change.name, id)) {
            if (!exists)
                continue;
            steps.append(hsm::deleteGroupStep(id, m_snapshot.hsm->groups[id].members));
            if (m_change.isDeletion())
                steps.last().losses.append(Tr::tr("%1 is deleted.").arg(id.title()));
        } else if (added.isEmpty() && it->removed.isEmpty()) {
            continue;
        } else if (exists && (!wanted.contains(id) || !live.contains(id) || id.isPartition || m_change.hasFaults ||
                              !takenFromOthers.isEmpty())) {
            // TAPMS sends HSM only the difference between a resource's status and its spec.
            steps.append(hsm::editMembersStep(id, added + takenFromOthers, removed));
        } else {
            steps.append(hsm::awaitMembersStep(id, added, removed));
        }
    }
    return steps;
}

} // namespace tenure::site
