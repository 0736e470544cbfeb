#pragma once

#include "Snapshot.h"
#include "base/Problem.h"

namespace tenure::site {

/// For each namespace that TAPMS makes and deletes, the name of its Tenant.
QHash<QString, QString> namespacesOfTenants(const tapms::Tenants &tenants);

/// Where edits of HNC's targets would work against TAPMS. `lost` are the namespaces that edits of tenants delete.
Problems checkNamespaceEdits(const Snapshot &snapshot, const QList<Edit> &edits, const QStringList &lost);

} // namespace tenure::site
