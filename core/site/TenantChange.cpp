#include "TenantChange.h"

namespace tenure::site {

TenantChange::TenantChange(const Snapshot &snapshot, const Edit &edit, const QJsonValue &current)
    : name(edit.target.name), liveManifest(current), manifest(edit.after),
      live(snapshot.tenant(name) ? snapshot.tenant(name)->spec : tapms::Spec()),
      base(edit.before == current ? live : tapms::Manifest(edit.before).spec()), after(manifest.spec()),
      liveGroups(membersByGroup(live)), baseGroups(base == live ? liveGroups : membersByGroup(base)),
      afterGroups(membersByGroup(after)), gained(without(after.xnames(), toSet(live.xnames()))),
      lost(without(live.xnames(), toSet(after.xnames())))
{
}

QStringList TenantChange::addedSinceBase() const
{
    return base == live ? gained : without(after.xnames(), toSet(base.xnames()));
}

QStringList TenantChange::removedSinceBase() const
{
    return base == live ? lost : without(base.xnames(), toSet(after.xnames()));
}

QList<hsm::GroupId> TenantChange::groupIds() const
{
    QMap<hsm::GroupId, NameSet> all = baseGroups;
    all.insert(liveGroups);
    all.insert(afterGroups);
    return all.keys();
}

TenantChange::Members TenantChange::changeOf(const hsm::GroupId &id) const
{
    return {afterGroups[id] - (baseGroups[id] & liveGroups[id]), (baseGroups[id] | liveGroups[id]) - afterGroups[id]};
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
