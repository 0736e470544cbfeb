#include "SlurmWish.h"

#include "hsm/GroupEdits.h"

namespace tenure::site {
namespace {

using GroupChanges = QMap<hsm::GroupId, TenantChange::Members>;

QList<slurm::Machine> machinesOf(const NameSet &xnames, const hsm::Nodes &nodes)
{
    QList<slurm::Machine> machines;
    for (const QString &xname : sorted(xnames)) {
        if (const hsm::Node *node = nodes.find(xname); node && node->role == u"Compute")
            machines.append({node->nidName()});
    }
    return machines;
}

/// Of the groups that a cluster names or, after the wish's edits, might name. Each has an entry.
GroupChanges groupChangesOf(const slurm::Wish &wish, const Snapshot &snapshot, const QList<Edit> &edits,
                            const QList<TenantChange> &tenants)
{
    NameSet named;
    for (const slurm::Cluster &cluster : snapshot.slurm.value)
        named.insert(cluster.hsmGroup);
    const auto matters = [&](const hsm::GroupId &id) {
        return !id.isPartition && (!wish.edits.isEmpty() || named.contains(id.name));
    };
    GroupChanges groups;
    for (const hsm::Group &group : snapshot.hsm->groups) {
        if (matters(group.id))
            groups.insert(group.id, {});
    }
    for (const TenantChange &change : tenants) {
        for (const hsm::GroupId &id : change.groupIds()) {
            if (matters(id))
                groups.insert(id, change.changeOf(id));
        }
    }
    for (const Edit &edit : edits) {
        if (const auto id = hsm::groupOf(edit.target); id && matters(*id)) {
            groups[*id].added += toSet(toStringList(edit.after)) - toSet(toStringList(edit.before));
            groups[*id].removed += toSet(toStringList(edit.before)) - toSet(toStringList(edit.after));
        }
    }
    return groups;
}

/// `arriving` are the nodes that join any tenant.
slurm::NodeChange nodeChangeOf(const slurm::Cluster &cluster, const GroupChanges &groups, const NameSet &arriving,
                               const hsm::State &hsm)
{
    const hsm::GroupId id = hsm::GroupId::group(cluster.hsmGroup);
    const TenantChange::Members members = groups.value(id);
    // A node that joins a tenant leaves any other cluster that lists it, such as the primary.
    NameSet taken;
    for (const QString &name : cluster.nodes) {
        if (const hsm::Node *node = hsm.nodes.findByNidName(name); node && arriving.contains(node->xname))
            taken.insert(node->xname);
    }
    slurm::NodeChange change{machinesOf(members.added, hsm.nodes),
                             hsm.nodes.nidNames(sorted(taken - members.added - toSet(hsm.groups.value(id).members)))};
    for (const QString &xname : sorted(members.removed)) {
        const hsm::Node *node = hsm.nodes.find(xname);
        if (node &&
            (node->role == u"Compute" || (node->role != u"Application" && cluster.nodes.contains(node->nidName()))))
            change.leaving.append(node->nidName());
    }
    return change;
}

} // namespace

void wishForNodes(slurm::Wish &wish, const Snapshot &snapshot, const QList<Edit> &edits,
                  const QList<TenantChange> &tenants, const QStringList &lostNamespaces)
{
    const GroupChanges groups = groupChangesOf(wish, snapshot, edits, tenants);
    NameSet arriving;
    for (const TenantChange &change : tenants)
        arriving += toSet(change.gained + change.addedSinceBase());
    for (const slurm::Cluster &cluster : snapshot.slurm.value) {
        const auto deletesIt = [&cluster](const TenantChange &change) {
            return change.isDeletion() && change.name == cluster.tenant;
        };
        if (lostNamespaces.contains(cluster.ns) || std::ranges::any_of(tenants, deletesIt)) {
            wish.retiring.append(cluster.name);
            continue;
        }
        const slurm::NodeChange change = nodeChangeOf(cluster, groups, arriving, snapshot.hsm.value);
        if (!change.arriving.isEmpty() || !change.leaving.isEmpty())
            wish.nodes.insert(cluster.name, change);
    }
    if (!snapshot.hsm.hasValue() || (wish.edits.isEmpty() && wish.nodes.isEmpty()))
        return;
    for (const auto &[id, members] : groups.asKeyValueRange()) {
        wish.groups[id.name] = machinesOf(
            (toSet(snapshot.hsm->groups.value(id).members) | members.added) - members.removed, snapshot.hsm->nodes);
    }
}

QStringList nodesToConfigure(const slurm::Wish &wish, const Snapshot &snapshot, bool onlyWritten)
{
    NameSet xnames;
    for (const QString &name : slurm::clustersToSurvey(snapshot.slurm, wish)) {
        const slurm::Cluster cluster = snapshot.slurm->value(name);
        if (onlyWritten && cluster.layout == slurm::Cluster::Layout::Templates)
            continue;
        for (const slurm::Machine &machine : wish.nodes.value(name).arriving + wish.groups.value(cluster.hsmGroup)) {
            const hsm::Node *node = snapshot.hsm->nodes.findByNidName(machine.name);
            if (node && !cluster.nodes.contains(machine.name))
                xnames.insert(node->xname);
        }
    }
    return sorted(xnames);
}

slurm::Wish withHardware(slurm::Wish wish, const Snapshot &snapshot, const hsm::Inventory &inventory)
{
    const auto describe = [&](QList<slurm::Machine> &machines) {
        for (slurm::Machine &machine : machines) {
            const hsm::Node *node = snapshot.hsm->nodes.findByNidName(machine.name);
            const hsm::Hardware hardware = node ? inventory.value(node->place) : hsm::Hardware();
            machine = {machine.name, hardware.sockets, hardware.coresPerSocket,
                       hardware.coresPerSocket > 0 ? hardware.threadsPerSocket / hardware.coresPerSocket : 0,
                       qint64(hardware.memoryGiB) * 1024};
        }
    };
    for (slurm::NodeChange &change : wish.nodes)
        describe(change.arriving);
    std::ranges::for_each(wish.groups, describe);
    return wish;
}

} // namespace tenure::site
