#pragma once

#include "Draft.h"

namespace tenure::site {

/// HNC as the edits will leave it, with the namespaces that they add through Tenants. Those that they delete
/// are still there.
hnc::State draftedState(const Snapshot &snapshot, const QList<Edit> &edits);

/// The namespaces that the edits delete, themselves or through Tenants.
NameSet draftedDeletions(const Snapshot &snapshot, const QList<Edit> &edits);

/// The tenant whose Tenant lists such a subnamespace, or could; else nothing.
QString tenantListing(const Draft &draft, const QString &parent, const QString &name);

/// Drafts a subnamespace to exist or not: through its Tenant if it has or can have one, else by its anchor.
void setSubnamespace(Draft &draft, const QString &parent, const QString &name, bool wanted);

/// Ends the edits of a namespace, of its objects and of its place in a Tenant.
void discardNamespaceEdits(Draft &draft, const QString &parent, const QString &name);

} // namespace tenure::site
