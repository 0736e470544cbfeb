#include "NamespaceEdits.h"

namespace tenure::site {
namespace {

QList<TenantChange> tenantChangesIn(const Snapshot &snapshot, const QList<Edit> &edits)
{
    QList<TenantChange> changes;
    for (const Edit &edit : edits) {
        if (edit.target == tapms::tenantTarget(edit.target.name))
            changes.append(TenantChange(snapshot, edit, snapshot.currentValue(edit.target)));
    }
    return changes;
}

bool deletesNamespace(const Edit &edit)
{
    return edit.target == hnc::namespaceTarget(edit.target.name) && edit.after.isNull();
}

} // namespace

hnc::State draftedState(const Snapshot &snapshot, const QList<Edit> &edits)
{
    hnc::State state = snapshot.hncState();
    QList<hnc::Forest::Node> added;
    const auto add = [&](const QString &name, const QString &parent) {
        if (!name.isEmpty() && !state.forest.find(name))
            added.append(hnc::Forest::Node::created(name, parent));
    };
    for (const TenantChange &change : tenantChangesIn(snapshot, edits)) {
        add(change.after.tenantName, "tenants");
        for (const QString &child : change.addedChildren())
            add(child, change.after.tenantName);
    }
    if (!added.isEmpty())
        state.forest.put(added);
    // Namespaces come first, since other edits may be about them.
    for (const bool namespaces : {true, false}) {
        for (const Edit &edit : edits) {
            if (!deletesNamespace(edit) && (hnc::kindOf(edit.target) == hnc::TargetKind::Namespace) == namespaces)
                state.set(edit.target, edit.after);
        }
    }
    return state;
}

NameSet draftedDeletions(const Snapshot &snapshot, const QList<Edit> &edits)
{
    const hnc::Forest &forest = snapshot.namespaces.value;
    QStringList names;
    for (const TenantChange &change : tenantChangesIn(snapshot, edits))
        names += change.removedNamespaces(forest);
    for (const Edit &edit : edits) {
        if (deletesNamespace(edit) && forest.find(edit.target.name))
            names.append(edit.target.name);
    }
    NameSet lost;
    for (const QString &name : std::as_const(names))
        lost += toSet(forest.lostWith(name));
    return lost;
}

QString tenantListing(const Draft &draft, const QString &parent, const QString &name)
{
    const tapms::Tenant *live = draft.snapshot().findTenant(parent);
    const QString tenant = live ? live->meta.name : parent;
    const std::optional<tapms::Spec> spec = draft.tenantSpec(tenant);
    if (!spec || spec->tenantName != parent || !name.startsWith(spec->childNamespace({})))
        return {};
    // A tenant's own administrator may make anchors, but not edit the Tenant.
    const bool hasOwnAnchor = (draft.snapshot().namespaces->find(name) || draft.snapshot().tenants.isPartial) &&
                              !spec->childNamespaces().contains(name) &&
                              !(live && live->spec.childNamespaces().contains(name));
    return hasOwnAnchor ? QString() : tenant;
}

void setSubnamespace(Draft &draft, const QString &parent, const QString &name, bool wanted)
{
    const QString tenant = tenantListing(draft, parent, name);
    if (tenant.isEmpty()) {
        draft.set(hnc::namespaceTarget(name), wanted ? QJsonValue(parent) : QJsonValue());
        return;
    }
    const tapms::Manifest manifest = draft.tenant(tenant);
    const QString suffix = name.sliced(manifest.spec().childNamespace({}).size());
    NameSet kept = toSet(manifest.spec().children);
    if (wanted)
        kept.insert(suffix);
    else
        kept.remove(suffix);
    // In the live order, so that keeping a child after all ends the edit.
    const tapms::Tenant *live = draft.snapshot().tenant(tenant);
    QStringList suffixes = (live ? live->spec.children : QStringList()) + manifest.spec().children << suffix;
    suffixes.removeDuplicates();
    suffixes.removeIf([&kept](const QString &each) { return !kept.contains(each); });
    draft.setTenant(tenant, manifest.withList("childnamespaces", suffixes));
}

void discardNamespaceEdits(Draft &draft, const QString &parent, const QString &name)
{
    const Draft::Batch batch(draft);
    for (const Edit &edit : draft.edits()) {
        const hnc::TargetKind kind = hnc::kindOf(edit.target);
        if (edit.target.name == name && kind != hnc::TargetKind::Other && kind != hnc::TargetKind::Type)
            draft.discard(edit.target);
    }
    if (const QString tenant = tenantListing(draft, parent, name); !tenant.isEmpty()) {
        const tapms::Tenant *live = draft.snapshot().tenant(tenant);
        setSubnamespace(draft, parent, name, live && live->spec.childNamespaces().contains(name));
    }
}

} // namespace tenure::site
