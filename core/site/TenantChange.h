#pragma once

#include "Claims.h"
#include "Snapshot.h"

namespace tenure::site {

/// One tenant's edit, set against the site.
///
/// `base` is where the edit began. It differs from `live` when an interrupted plan has already written
/// the Tenant, and tells what the other systems may still lack.
struct TenantChange {
    /// `current` is the snapshot's value of the edit's target.
    TenantChange(const Snapshot &snapshot, const Edit &edit, const QJsonValue &current);

    /// The nodes that the whole edit adds, and those that it takes away.
    QStringList addedSinceBase() const;
    QStringList removedSinceBase() const;

    struct Members {
        NameSet added;
        NameSet removed;
    };
    /// The groups that the tenant had, has or will have.
    QList<hsm::GroupId> groupIds() const;
    /// What a group must come to show, counting what is already written.
    Members changeOf(const hsm::GroupId &id) const;

    /// The children that the edit adds, by full name.
    QStringList addedChildren() const;
    /// The subnamespaces that the edit deletes by name: removed children, or those of a deleted tenant and its own.
    QStringList removedNamespaces(const hnc::Forest &forest) const;

    bool isDeletion() const { return !manifest.exists(); }

    QString name;
    tapms::Manifest liveManifest;
    tapms::Manifest manifest; ///< As it will be.
    tapms::Spec live;
    tapms::Spec base;
    tapms::Spec after;
    QMap<hsm::GroupId, NameSet> liveGroups;
    QMap<hsm::GroupId, NameSet> baseGroups;
    QMap<hsm::GroupId, NameSet> afterGroups;
    QStringList gained;     ///< The nodes that writing the Tenant adds.
    QStringList lost;       ///< And those that it takes away.
    bool hasFaults = false; ///< Whether the live tenant has errors, and so may never settle.
};

} // namespace tenure::site
