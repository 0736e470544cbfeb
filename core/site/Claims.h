#pragma once

#include "hsm/Group.h"
#include "tapms/Store.h"

namespace tenure::site {

/// The nodes that a spec puts in each HSM group and partition.
QMap<hsm::GroupId, NameSet> membersByGroup(const tapms::Spec &spec);

/// Which tenants claim each node, group and namespace.
class Claims
{
public:
    /// The live tenants, with `edited` in place of theirs. A deleted tenant's spec is empty.
    explicit Claims(const tapms::Tenants &tenants, const QMap<QString, tapms::Spec> &edited = {});

    /// Each gives the claimants other than `self`.
    QStringList ofNode(const QString &xname, const QString &self = {}) const;
    QStringList ofGroup(const hsm::GroupId &group, const QString &self = {}) const;
    QStringList ofNamespace(const QString &ns, const QString &self = {}) const;

    bool isClaimedExclusively(const QString &xname) const { return m_exclusive.contains(xname); }
    /// Those of the nodes that a tenant other than `self` lists under this group.
    NameSet heldByOthersIn(const hsm::GroupId &group, const QString &self) const;

private:
    void add(const QString &tenant, const tapms::Spec &spec);

    QMultiHash<QString, QString> m_nodes;
    QMap<hsm::GroupId, QMap<QString, NameSet>> m_groups;
    QMultiHash<QString, QString> m_namespaces;
    NameSet m_exclusive;
};

} // namespace tenure::site
