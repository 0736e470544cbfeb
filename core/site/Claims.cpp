#include "Claims.h"

namespace tenure::site {
namespace {

QStringList claimantsBut(QStringList claimants, const QString &self)
{
    claimants.removeAll(self);
    return claimants;
}

} // namespace

QMap<hsm::GroupId, NameSet> membersByGroup(const tapms::Spec &spec)
{
    QMap<hsm::GroupId, NameSet> members;
    for (const tapms::Resource &resource : spec.resources) {
        // HSM stores labels in lower case.
        if (!resource.groupLabel.isEmpty())
            members[hsm::GroupId::group(resource.groupLabel.toLower())] += toSet(resource.xnames);
        if (!resource.partition.isEmpty())
            members[hsm::GroupId::partition(resource.partition)] += toSet(resource.xnames);
    }
    return members;
}

Claims::Claims(const tapms::Tenants &tenants, const QMap<QString, tapms::Spec> &edited)
{
    qsizetype nodes = 0;
    for (const tapms::Tenant &tenant : tenants.value)
        nodes += tenant.spec.xnames().size();
    m_nodes.reserve(nodes);
    m_exclusive.reserve(nodes);
    for (const tapms::Tenant &tenant : tenants.value) {
        if (!edited.contains(tenant.meta.name))
            add(tenant.meta.name, tenant.spec);
    }
    for (auto it = edited.begin(); it != edited.end(); ++it)
        add(it.key(), it.value());
}

void Claims::add(const QString &tenant, const tapms::Spec &spec)
{
    for (const tapms::Resource &resource : spec.resources) {
        for (const QString &xname : resource.xnames) {
            m_nodes.insert(xname, tenant);
            if (resource.exclusive)
                m_exclusive.insert(xname);
        }
    }
    const auto members = membersByGroup(spec);
    for (auto it = members.begin(); it != members.end(); ++it)
        m_groups[it.key()].insert(tenant, it.value());
    if (spec.tenantName.isEmpty())
        return;
    for (const QString &ns : spec.childNamespaces() + QStringList{spec.tenantName})
        m_namespaces.insert(ns, tenant);
}

QStringList Claims::ofNode(const QString &xname, const QString &self) const
{
    return claimantsBut(m_nodes.values(xname), self);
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
        held += m_groups[group][tenant];
    return held;
}

} // namespace tenure::site
