#pragma once

#include "Claims.h"
#include "Snapshot.h"
#include "base/Problem.h"

namespace tenure::site {

/// Everything that is wrong with a tenant if it is as `manifest` and all tenants are as `claims`.
Problems checkTenant(const Snapshot &snapshot, const Claims &claims, const QString &name,
                     const tapms::Manifest &manifest);
/// The same, for a caller that has the manifest's spec at hand.
Problems checkTenant(const Snapshot &snapshot, const Claims &claims, const QString &name,
                     const tapms::Manifest &manifest, const tapms::Spec &spec);

/// Turns the errors that the tenant `already` has into warnings, so that it can still be edited. Those for
/// which TAPMS refuses every edit stay errors.
Problems excuseStanding(Problems problems, const Problems &already);

/// Why a live tenant's `tenantname` cannot change; empty if it can, as a repair.
QString whyNameIsFixed(const Snapshot &snapshot, const tapms::Tenant &tenant);

/// Whether the group or partition is the tenant's alone, to fill and to delete.
bool ownsGroup(const Snapshot &snapshot, const Claims &claims, const QString &tenant, const hsm::GroupId &id);

} // namespace tenure::site
