#include "NamespaceChecks.h"

#include "base/Tr.h"

namespace tenure::site {

QHash<QString, QString> namespacesOfTenants(const tapms::Tenants &tenants)
{
    QHash<QString, QString> owners;
    for (const tapms::Tenant &tenant : tenants.value) {
        for (const QString &ns : tenant.spec.childNamespaces() + QStringList(tenant.spec.tenantName))
            owners.insert(ns, tenant.meta.name);
    }
    return owners;
}

Problems checkNamespaceEdits(const Snapshot &snapshot, const QList<Edit> &edits, const QStringList &lost)
{
    if (edits.isEmpty())
        return {};
    // Someone who sees only their own namespaces does without the other tenants.
    const Parts needed = snapshot.namespaces.isPartial ? Parts() : Parts(Part::Tenants);
    if (const Status known = snapshot.availability(needed, Part::Namespaces); !known)
        return {{.code = "site.unavailable", .message = known.error().text()}};

    const hnc::Forest &forest = snapshot.namespaces.value;
    const QHash<QString, QString> owners = namespacesOfTenants(snapshot.tenants);
    Problems problems;
    for (const Edit &edit : edits) {
        const hnc::TargetKind kind = hnc::kindOf(edit.target);
        const QString &name = edit.target.name;
        if (kind == hnc::TargetKind::Namespace) {
            const QStringList touched =
                edit.after.isNull() && forest.find(name) ? forest.lostWith(name) : QStringList(name);
            const auto owned =
                std::ranges::find_if(touched, [&owners](const QString &ns) { return owners.contains(ns); });
            if (owned != touched.end()) {
                problems.append({.code = "namespace.owned",
                                 .message = Tr::tr("TAPMS makes and deletes namespace %1. Edit tenant %2 instead.")
                                                .arg(*owned, owners[*owned]),
                                 .place = {.target = edit.target}});
            }
        }
        if (kind != hnc::TargetKind::Namespace && kind != hnc::TargetKind::Parent)
            continue;
        for (const QString &parent : {edit.before.toString(), edit.after.toString()}) {
            if (lost.contains(parent)) {
                problems.append({.code = "namespace.parent-deleted",
                                 .message = Tr::tr("This edit needs namespace %1, which an edit of its tenant "
                                                   "deletes. Apply them one at a time.")
                                                .arg(parent),
                                 .place = {.target = edit.target}});
            }
        }
    }
    return problems;
}

} // namespace tenure::site
