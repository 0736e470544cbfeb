#pragma once

#include "base/Json.h"

namespace tenure::tapms {

/// One entry of `tenantresources`.
struct Resource {
    static Resource read(JsonView object);
    /// The HSM role that its nodes must have; empty for a type that TAPMS does not know.
    QString role() const;
    bool operator==(const Resource &) const = default;

    QString type;
    QStringList xnames;
    QString groupLabel;
    QString partition;
    bool exclusive = false;
    bool forcePowerOff = false; ///< v1alpha2 only.
};

struct Hook {
    static Hook read(JsonView object);
    bool operator==(const Hook &) const = default;

    QString name;
    QString url;
    bool blocking = false;
    QStringList events;
};

struct Kms {
    bool operator==(const Kms &) const = default;

    bool enabled = false;
    QString keyName;
    QString keyType;
};

/// The fields of a Tenant's spec that Tenure knows. Its status has the same shape.
struct Spec {
    static Spec read(JsonView object);

    /// The full name of the namespace for a child's suffix.
    QString childNamespace(const QString &suffix) const { return tenantName + u'-' + suffix; }
    QStringList childNamespaces() const;
    /// Of all resources.
    QStringList xnames() const;
    /// The first resource of this type, or nullptr.
    const Resource *resource(const QString &type) const;
    /// The same, or one without a type.
    Resource resourceOrNone(const QString &type) const { return resource(type) ? *resource(type) : Resource(); }
    /// The suffix in what a person typed for a child, which may be its full name.
    QString suffixIn(const QString &typed) const;
    bool operator==(const Spec &) const = default;

    QString tenantName;
    QStringList children;
    QList<Resource> resources;
    Kms kms;
    QList<Hook> hooks;
};

/// The resource type for nodes of an HSM role; empty if tenants cannot have such nodes.
QString typeForRole(const QString &role);

} // namespace tenure::tapms
