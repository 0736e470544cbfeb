#pragma once

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

constexpr auto tenantFinalizer = "tapms.hpe.com/finalizer";
constexpr auto tapmsExclusiveGroup = "tapms-exclusive-group-label";

/// The CRDs of the TAPMS whose newest version is v1alpha`release`.
QList<QJsonObject> tapmsDefinitions(int release);
QString tapmsApiVersion(int release);

/// One of the tenantresources in a Tenant's spec or status.
struct TenantResource {
    static QList<TenantResource> listIn(const QJsonValue &specOrStatus);

    QString type;
    QString label;
    QString partition;
    QStringList xnames;
    bool exclusive = false;
};

/// A spec as the operator writes it back: with every field that its Go types do not omit.
QJsonObject completedSpec(QJsonObject spec, int release);
/// The status that the operator writes once it has acted on the spec.
QJsonObject settledStatus(const QJsonObject &tenant, int release);
/// The state that the mutating webhook gives a Tenant.
QString stateOf(const QJsonObject &tenant);

} // namespace tenure::sandbox
