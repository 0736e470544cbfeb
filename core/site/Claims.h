#pragma once

#include "Snapshot.h"

namespace tenure::site {

/// The nodes that a spec puts in each HSM group and partition.
QMap<hsm::GroupId, NameSet> membersByGroup(const tapms::Spec &spec);

/// Which tenants claim each node, group and namespace.
class Claims
{
public:
    /// The live tenants, with `edited` in place of theirs. A deleted tenant's spec is empty.
    explicit Claims(const Snapshot &snapshot, const QMap<QString, tapms::Spec> &edited = {});

    /// Each gives the claimants other than `self`.
    QStringList ofNode(const QString &xname, const QString &self = {}) const;
    QStringList ofGroup(const hsm::GroupId &group, const QString &self = {}) const;
    QStringList ofNamespace(const QString &ns, const QString &self = {}) const;

    bool isClaimedExclusively(const QString &xname) const;
    /// Those of the nodes that a tenant other than `self` lists under this group.
    NameSet heldByOthersIn(const hsm::GroupId &group, const QString &self) const;

private:
    void add(const QString &tenant, const tapms::Spec &spec);

    tapms::Tenants m_live;
    QMap<QString, tapms::Spec> m_edited;
    QMultiHash<QString, QString> m_liveOwners;
    QMultiHash<QString, QString> m_editedOwners;
    QMap<hsm::GroupId, QMap<QString, QStringList>> m_groups;
    QMultiHash<QString, QString> m_namespaces;
};

} // namespace tenure::site
