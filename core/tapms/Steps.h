#pragma once

#include "Tenant.h"
#include "change/Runner.h"
#include "kube/Client.h"

namespace tenure::tapms {

/// A write to one Tenant. It creates if `before` does not exist, and deletes if `after` does not.
struct Write {
    Api api;
    QString name;
    Manifest before;
    Manifest after;
    /// Write although an earlier edit has not settled, as a repair must. Otherwise that is waited for,
    /// since TAPMS loses track of an edit that is overtaken.
    bool overtake = false;
};

/// Makes the write, if the tenant is still as `before`. A deletion waits until the Tenant is gone.
change::Step writeStep(const Write &write);

/// Has the server try the write without keeping it. It does nothing while any hook exists or cannot be
/// listed, because TAPMS calls hooks for a dry run too.
change::Step rehearseStep(const Write &write);

/// Waits until TAPMS is done with the tenant as `after` describes it.
change::Step settleStep(const Write &write);

/// The tenants that a plan creates or updates.
QStringList tenantsWrittenBy(const change::Plan &plan);

/// A sentence about another exclusive HSM group than `label` that holds any of the nodes, or nothing.
using OtherHolder = std::function<Task<QString>(QStringList xnames, QString label)>;

void registerSteps(change::Runner &runner, kube::Client &client, const OtherHolder &otherHolder);

} // namespace tenure::tapms
