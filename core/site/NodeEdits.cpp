#include "NodeEdits.h"

#include "base/Tr.h"

namespace tenure::site {
namespace {

void takeFromOthers(Draft &draft, const QStringList &xnames, const QString &keeper)
{
    NameSet tenants = toSet(draft.editedNames(tapms::tenantTarget({}).kind));
    for (const QString &xname : xnames)
        tenants += toSet(draft.snapshot().owners.values(xname));
    tenants.remove(keeper);
    const NameSet leaving = toSet(xnames);
    for (const QString &name : std::as_const(tenants))
        draft.setTenant(name, draft.tenant(name).withoutNodes(leaving));
}

/// Those of the nodes that the tenant lists already, but its HSM group or Slurm cluster lacks.
QStringList notYetDelivered(const Snapshot &snapshot, const QString &name, const QStringList &xnames)
{
    const tapms::Tenant *tenant = snapshot.tenant(name);
    const auto listed = membersByGroup(tenant ? tenant->spec : tapms::Spec());
    NameSet pending;
    for (auto group = listed.begin(); group != listed.end(); ++group) {
        const NameSet asked = group.value() & toSet(xnames);
        pending += asked - toSet(snapshot.hsm->groups.value(group.key()).members);
        for (const slurm::Cluster &cluster : snapshot.slurm.value) {
            for (const QString &xname : hsm::GroupId::group(cluster.hsmGroup) == group.key() ? asked : NameSet()) {
                const hsm::Node *node = snapshot.hsm->nodes.find(xname);
                if (node && node->role == u"Compute" && !cluster.nodes.contains(node->nidName()))
                    pending.insert(xname);
            }
        }
    }
    return sorted(pending);
}

} // namespace

Status assignNodes(Draft &draft, const QString &tenant, const QStringList &xnames)
{
    tapms::Manifest manifest = draft.tenant(tenant);
    if (!manifest.exists())
        return Error(Error::Kind::Invalid, Tr::tr("There is no tenant %1.").arg(tenant));

    QMap<QString, QStringList> byType;
    QMap<QString, QStringList> refused;
    for (const QString &xname : without(xnames, toSet(manifest.spec().xnames()))) {
        const hsm::Node *node = draft.snapshot().hsm->nodes.find(xname);
        const QString why = node ? whyUnassignable(*node) : Tr::tr("HSM does not know it");
        (why.isEmpty() ? byType[tapms::typeForRole(node->role)] : refused[why]).append(xname);
    }
    if (!refused.isEmpty()) {
        QStringList sentences;
        for (auto it = refused.cbegin(); it != refused.cend(); ++it)
            sentences.append(Tr::tr("No tenant can have %1: %2.").arg(listed(it.value()), it.key()));
        return Error(Error::Kind::Invalid, sentences.join(u' '), Tr::tr("Choose other nodes."));
    }
    for (const char *type : {"compute", "application"}) {
        if (byType.contains(type))
            manifest = manifest.withNodes(type, byType[type]);
    }
    const Draft::Batch batch(draft);
    takeFromOthers(draft, xnames, tenant);
    draft.setTenant(tenant, manifest);
    // If an earlier assignment stopped half-way, asking again finishes it.
    if (const QStringList pending = notYetDelivered(draft.snapshot(), tenant, xnames); !pending.isEmpty()) {
        const tapms::Manifest live = draft.snapshot().tenant(tenant)->manifest();
        draft.insert({tapms::tenantTarget(tenant), live.withoutNodes(toSet(pending)).value(), manifest.value()});
    }
    return Ok();
}

void releaseNodes(Draft &draft, const QStringList &xnames)
{
    const Draft::Batch batch(draft);
    takeFromOthers(draft, xnames, {});
}

QHash<QString, QString> draftedOwners(const Draft &draft)
{
    const QStringList edited = draft.editedNames(tapms::tenantTarget({}).kind);
    const NameSet isEdited = toSet(edited);
    const auto &live = draft.snapshot().owners;
    QHash<QString, QString> owners;
    owners.reserve(live.size());
    for (auto it = live.begin(); it != live.end(); ++it) {
        if (!isEdited.contains(it.value()))
            owners.insert(it.key(), it.value());
    }
    for (const QString &name : edited) {
        for (const QString &xname : draft.tenant(name).spec().xnames())
            owners.insert(xname, name);
    }
    return owners;
}

QStringList pickNodesLike(const Snapshot &snapshot, const QStringList &models, int count, const NameSet &taken)
{
    using Chassis = std::pair<int, int>;
    const auto kindOf = [&snapshot](const hsm::Node &node) {
        const hsm::Hardware hardware = snapshot.hardware->value(node.place);
        return QStringList{node.role, node.architecture, hardware.processorText(), hardware.memoryText(),
                           hardware.acceleratorText()}
            .join(u'|');
    };
    NameSet kinds;
    QSet<Chassis> near;
    for (const QString &xname : models) {
        if (const hsm::Node *model = snapshot.hsm->nodes.find(xname)) {
            kinds.insert(kindOf(*model));
            near.insert({model->place.cabinet, model->place.chassis});
        }
    }
    QMap<Chassis, QStringList> free;
    for (const hsm::Node &node : snapshot.hsm->nodes.all()) {
        if (node.isHealthy() && !taken.contains(node.xname) && snapshot.isFree(node) &&
            (kinds.isEmpty() ? node.role == u"Compute" : kinds.contains(kindOf(node))))
            free[{node.place.cabinet, node.place.chassis}].append(node.xname);
    }

    // The fullest chassis while none holds the rest; then the smallest that does, to keep large ones whole.
    QStringList picked;
    while (picked.size() < count && !free.isEmpty()) {
        const qsizetype wanted = count - picked.size();
        const auto rank = [&](const Chassis &chassis) {
            const qsizetype size = free[chassis].size();
            return size >= wanted ? std::tuple(0, qsizetype(!near.contains(chassis)), size)
                                  : std::tuple(1, -size, qsizetype(!near.contains(chassis)));
        };
        picked += free.take(std::ranges::min(free.keys(), {}, rank)).mid(0, wanted);
    }
    return sorted(toSet(picked));
}

} // namespace tenure::site
