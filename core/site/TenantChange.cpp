#include "TenantChange.h"

namespace tenure::site {

TenantChange::TenantChange(const Snapshot &snapshot, const Edit &edit)
    : name(edit.target.name), liveManifest(snapshot.currentValue(edit.target)), manifest(edit.after),
      base(tapms::Manifest(edit.before).spec()), live(liveManifest.spec()), after(manifest.spec())
{
}

QMap<hsm::GroupId, TenantChange::Members> TenantChange::groupChanges() const
{
    const auto began = membersByGroup(base);
    const auto now = membersByGroup(live);
    const auto wanted = membersByGroup(after);
    QMap<hsm::GroupId, Members> changes;
    QList<hsm::GroupId> ids = began.keys();
    ids.append(now.keys());
    ids.append(wanted.keys());
    for (const hsm::GroupId &id : std::as_const(ids)) {
        if (!changes.contains(id))
            changes[id] = {wanted[id] - (began[id] & now[id]), (began[id] | now[id]) - wanted[id]};
    }
    return changes;
}

QStringList TenantChange::addedChildren() const
{
    return without(after.childNamespaces(), toSet(base.childNamespaces()) & toSet(live.childNamespaces()));
}

QStringList TenantChange::removedNamespaces(const hnc::Forest &forest) const
{
    const QString tenantName = liveManifest.exists() ? live.tenantName : base.tenantName;
    // A renamed tenant never owned the namespaces under its old name.
    if (!isDeletion() && tenantName != after.tenantName)
        return {};
    const auto isUnder = [&forest](const QString &ns, const QString &parent) {
        const hnc::Forest::Node *node = forest.find(ns);
        return node && node->subnamespaceOf == parent;
    };
    if (!isUnder(tenantName, "tenants"))
        return {};
    if (!isDeletion() && base.children == after.children && live.children == after.children)
        return {};
    QStringList removed =
        sorted(toSet(base.childNamespaces() + live.childNamespaces()) - toSet(after.childNamespaces()));
    removed.removeIf([&](const QString &ns) { return !isUnder(ns, tenantName); });
    if (isDeletion())
        removed.append(tenantName);
    return removed;
}

} // namespace tenure::site
