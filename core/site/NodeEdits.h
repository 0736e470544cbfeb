#pragma once

#include "Draft.h"

namespace tenure::site {

/// Drafts giving the nodes to a tenant, and taking them from any other. Changes nothing if a node
/// cannot be had.
Status assignNodes(Draft &draft, const QString &tenant, const QStringList &xnames);

/// Drafts taking the nodes from their tenants.
void releaseNodes(Draft &draft, const QStringList &xnames);

/// The tenant that has each node once the draft is applied.
QHash<QString, QString> draftedOwners(const Draft &draft);

/// Up to `count` healthy, free nodes with the role, architecture and hardware of one of `models`, in as
/// few chassis as possible. Between equal choices, the models' own chassis win. Without models, any
/// compute node will do. `taken` are passed over.
QStringList pickNodesLike(const Snapshot &snapshot, const QStringList &models, int count, const NameSet &taken);

} // namespace tenure::site
