#pragma once

#include "Manifest.h"
#include "kube/Resource.h"

#include <QDateTime>

namespace tenure::tapms {

/// One version of TAPMS's API.
class Api
{
public:
    static constexpr auto group = "tapms.hpe.com";

    /// `apiVersion` is such as "tapms.hpe.com/v1alpha3".
    explicit Api(QString apiVersion = {}) : m_apiVersion(std::move(apiVersion)) {}

    const QString &apiVersion() const { return m_apiVersion; }
    QString version() const { return m_apiVersion.section(u'/', 1); }
    kube::Resource tenants() const;
    kube::Resource globalHooks() const;

    bool hasKms() const { return version() != u"v1alpha1"; }
    bool hasHooks() const { return hasKms() && !powersNodesOff(); }
    /// Whether TAPMS powers off every node that a tenant gains or loses.
    bool powersNodesOff() const { return version() == u"v1alpha2"; }

private:
    QString m_apiVersion;
};

/// A Tenant as the server has it.
struct Tenant {
    static Tenant read(JsonView object);

    Manifest manifest() const;
    /// Whether the status equals the spec: TAPMS has worked through the last edit.
    bool isReconciled() const;
    /// Empty once TAPMS is done with the tenant; else a sentence on what is missing. It is no proof
    /// that HSM and the namespaces agree.
    QString unsettled() const;
    bool operator==(const Tenant &) const = default;

    kube::Meta meta;
    QString state;
    bool hasFinalizer = false;
    Spec spec;
    Spec status;            ///< Its `children` are full names.
    QDateTime changedAt;    ///< When it was last written, to the second.
    QByteArray decidedJson; ///< The spec, labels and annotations, with the fields that Spec does not know.
    QByteArray lastApplied; ///< What `kubectl apply` last sent, if anything.
};

} // namespace tenure::tapms
