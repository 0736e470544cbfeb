#include "Snapshot.h"

#include "Access.h"
#include "base/Tr.h"
#include "hsm/GroupEdits.h"
#include "slurm/LocalTarget.h"

namespace tenure::site {
namespace {

QList<std::pair<Part, const Availability *>> storesOf(const Snapshot &snapshot)
{
    return {{Part::Tenants, &snapshot.tenants},
            {Part::NamespaceList, &snapshot.namespaces},
            {Part::Hierarchies, &snapshot.hierarchies},
            {Part::TenantRules, &snapshot.nameRule},
            {Part::TenantRules, &snapshot.globalHooks},
            {Part::TenantRules, &snapshot.grants},
            {Part::Nodes, &snapshot.hsm},
            {Part::Hardware, &snapshot.hardware},
            {Part::Slurm, &snapshot.slurm},
            {Part::Queues, &snapshot.queues.installation},
            {Part::QueuePods, &snapshot.queues.workload},
            {Part::Landlord, &snapshot.landlord},
            {Part::Bos, &snapshot.bos}};
}

} // namespace

void Snapshot::setTenants(const tapms::Tenants &now)
{
    const auto hasOtherNodes = [](const tapms::Tenants &others, const tapms::Tenant &tenant) {
        const auto other = others->constFind(tenant.meta.name);
        return other == others->cend() || other->spec.resources != tenant.spec.resources;
    };
    for (const tapms::Tenant &before : std::as_const(tenants.value)) {
        for (const QString &xname : hasOtherNodes(now, before) ? before.spec.xnames() : QStringList())
            owners.remove(xname, before.meta.name);
    }
    for (const tapms::Tenant &after : now.value) {
        for (const QString &xname : hasOtherNodes(tenants, after) ? after.spec.xnames() : QStringList()) {
            if (!owners.contains(xname, after.meta.name))
                owners.insert(xname, after.meta.name);
        }
    }
    tenants = now;
}

const tapms::Tenant *Snapshot::tenant(const QString &name) const
{
    const auto found = tenants->constFind(name);
    return found == tenants->cend() ? nullptr : &*found;
}

const tapms::Tenant *Snapshot::findTenant(const QString &name) const
{
    if (const tapms::Tenant *named = tenant(name))
        return named;
    for (const tapms::Tenant &each : tenants.value) {
        if (each.spec.tenantName == name)
            return &each;
    }
    return nullptr;
}

Result<const tapms::Tenant *> Snapshot::requireTenant(const QString &name) const
{
    if (const tapms::Tenant *found = findTenant(name))
        return found;
    return Error(Error::Kind::NotFound, Tr::tr("TAPMS has no tenant “%1”.").arg(name),
                 tenants->isEmpty() ? QString() : Tr::tr("Choose one of %1.").arg(listed(tenants->keys())));
}

const slurm::Cluster *Snapshot::clusterListing(const hsm::Node &node) const
{
    const QString name = node.nidName();
    for (const slurm::Cluster &cluster : slurm.value) {
        if (cluster.nodes.contains(name))
            return &cluster;
    }
    return nullptr;
}

bool Snapshot::isFree(const hsm::Node &node) const
{
    const bool knowsOwners = tenants.isAbsent() || (tenants.hasValue() && !tenants.isPartial);
    return knowsOwners && !owners.contains(node.xname) && whyUnassignable(node).isEmpty() && !clusterListing(node);
}

QJsonValue Snapshot::currentValue(const Target &target) const
{
    if (landlord::isObjectsTarget(target))
        return landlord::appliedRecords(landlord, target.name);
    if (change::isLocalFile(target)) {
        const QJsonValue file = files.value(target.name);
        const bool hidesMark = !slurm::isLocalTarget(target) && file.toString().startsWith(QChar::ByteOrderMark);
        return hidesMark ? QJsonValue(file.toString().mid(1)) : file;
    }
    if (hnc::kindOf(target) != hnc::TargetKind::Other)
        return hncState().value(target);
    if (yunikorn::isSettingTarget(target))
        return queues.installation->currentValue(target);
    if (slurm::isSlurmTarget(target))
        return slurm::currentValue(slurm, target);
    if (const auto group = hsm::groupOf(target))
        return hsm::currentValue(hsm->groups, *group);
    if (target == accessTarget(target.name))
        return grantedRole(*this, target.name);
    const tapms::Tenant *current = target == tapms::tenantTarget(target.name) ? tenant(target.name) : nullptr;
    return current ? current->manifest().value() : QJsonValue();
}

Status Snapshot::availability(Parts parts, Parts required) const
{
    for (const auto &[part, store] : storesOf(*this)) {
        if (store->isPartial && (part == Part::Tenants || part == Part::Slurm) && parts.testFlags(part | Part::Tenants))
            return store->error;
        if (!(parts | required).testFlag(part) || store->hasValue() || (store->isAbsent() && !required.testFlag(part)))
            continue;
        if (store->isLoading())
            return Error(Error::Kind::Unreachable, Tr::tr("The site is still loading."), Tr::tr("Wait a moment."));
        return store->error;
    }
    return Ok();
}

bool Snapshot::isLoading(Parts parts) const
{
    if (parts.testFlag(Part::Propagation) && propagation.isLoading())
        return true;
    return std::ranges::any_of(storesOf(*this), [parts](const auto &entry) {
        return parts.testFlag(entry.first) && entry.second->isLoading();
    });
}

QString whyUnassignable(const hsm::Node &node)
{
    if (node.isEmptySlot())
        return Tr::tr("its slot is empty");
    if (node.role == u"Management")
        return Tr::tr("it is a management node");
    if (tapms::typeForRole(node.role).isEmpty())
        return Tr::tr("its role is %1, not Compute or Application").arg(node.role.text());
    return {};
}

Target nodeTarget(const QString &xname)
{
    return {"node", xname, {}};
}

} // namespace tenure::site
