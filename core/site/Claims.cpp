#include "Claims.h"

namespace tenure::site {
namespace {

QStringList claimantsBut(QStringList claimants, const QString &self)
{
    claimants.removeAll(self);
    return claimants;
}

QList<hsm::GroupId> groupsOf(const tapms::Resource &resource)
{
    QList<hsm::GroupId> groups;
    // HSM stores labels in lower case.
    if (!resource.groupLabel.isEmpty())
        groups.append(hsm::GroupId::group(resource.groupLabel.toLower()));
    if (!resource.partition.isEmpty())
        groups.append(hsm::GroupId::partition(resource.partition));
    return groups;
}

/// `spec` lists the node, so where all its resources are exclusive there is no need to look.
bool listsExclusively(const tapms::Spec &spec, const QString &xname)
{
    return std::ranges::all_of(spec.resources, &tapms::Resource::exclusive) ||
           std::ranges::any_of(spec.resources, [&xname](const tapms::Resource &resource) {
               return resource.exclusive && resource.xnames.contains(xname);
           });
}

} // namespace

QMap<hsm::GroupId, NameSet> membersByGroup(const tapms::Spec &spec)
{
    QMap<hsm::GroupId, NameSet> members;
    for (const tapms::Resource &resource : spec.resources) {
        for (const hsm::GroupId &group : groupsOf(resource))
            members[group] += toSet(resource.xnames);
    }
    return members;
}

Claims::Claims(const Snapshot &snapshot, const QMap<QString, tapms::Spec> &edited)
    : m_live(snapshot.tenants), m_edited(edited), m_liveOwners(snapshot.owners)
{
    for (const tapms::Tenant &tenant : snapshot.tenants.value) {
        if (!edited.contains(tenant.meta.name))
            add(tenant.meta.name, tenant.spec);
    }
    for (auto it = edited.begin(); it != edited.end(); ++it) {
        add(it.key(), it.value());
        for (const QString &xname : it->xnames())
            m_editedOwners.insert(xname, it.key());
    }
}

void Claims::add(const QString &tenant, const tapms::Spec &spec)
{
    for (const tapms::Resource &resource : spec.resources) {
        for (const hsm::GroupId &group : groupsOf(resource))
            m_groups[group][tenant] += resource.xnames;
    }
    if (spec.tenantName.isEmpty())
        return;
    for (const QString &ns : spec.childNamespaces() + QStringList{spec.tenantName})
        m_namespaces.insert(ns, tenant);
}

QStringList Claims::ofNode(const QString &xname, const QString &self) const
{
    QStringList claimants = m_liveOwners.values(xname);
    claimants.removeIf([this](const QString &tenant) { return m_edited.contains(tenant); });
    return claimantsBut(claimants + m_editedOwners.values(xname), self);
}

bool Claims::isClaimedExclusively(const QString &xname) const
{
    return std::ranges::any_of(ofNode(xname), [&](const QString &tenant) {
        const auto edited = m_edited.constFind(tenant);
        return listsExclusively(edited != m_edited.cend() ? *edited : m_live->constFind(tenant)->spec, xname);
    });
}

QStringList Claims::ofGroup(const hsm::GroupId &group, const QString &self) const
{
    return claimantsBut(m_groups.value(group).keys(), self);
}

QStringList Claims::ofNamespace(const QString &ns, const QString &self) const
{
    return claimantsBut(m_namespaces.values(ns), self);
}

NameSet Claims::heldByOthersIn(const hsm::GroupId &group, const QString &self) const
{
    NameSet held;
    for (const QString &tenant : ofGroup(group, self))
        held += toSet(m_groups[group][tenant]);
    return held;
}

} // namespace tenure::site
