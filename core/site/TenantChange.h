#pragma once

#include "Claims.h"
#include "Snapshot.h"

namespace tenure::site {

/// One tenant's edit, set against the site.
///
/// `base` is where the edit began. It differs from `live` when an interrupted plan has already written
/// the Tenant, and tells what the other systems may still lack.
struct TenantChange {
    TenantChange(const Snapshot &snapshot, const Edit &edit);

    /// Nodes to be added, or to be taken away, by writing the Tenant.
    QStringList gained() const { return without(after.xnames(), toSet(live.xnames())); }
    QStringList lost() const { return without(live.xnames(), toSet(after.xnames())); }

    struct Members {
        NameSet added;
        NameSet removed;
    };
    /// What each group must come to show, counting what is already written.
    QMap<hsm::GroupId, Members> groupChanges() const;

    /// The children that the edit adds, by full name.
    QStringList addedChildren() const;
    /// The subnamespaces that the edit deletes by name: removed children, or those of a deleted tenant and its own.
    QStringList removedNamespaces(const hnc::Forest &forest) const;

    bool isDeletion() const { return !manifest.exists(); }

    QString name;
    tapms::Manifest liveManifest;
    tapms::Manifest manifest; ///< As it will be.
    tapms::Spec base;
    tapms::Spec live;
    tapms::Spec after;
    bool hasFaults = false; ///< Whether the live tenant has errors, and so may never settle.
};

} // namespace tenure::site
