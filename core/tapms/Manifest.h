#pragma once

#include "Spec.h"
#include "base/Edit.h"
#include "base/Xname.h"

namespace tenure::tapms {

/// What a person decides about a Tenant: its labels, annotations and spec, without `state`. It is the
/// value of a tenant's Edit. Changes touch only the fields they name, so unknown ones survive.
class Manifest
{
public:
    /// Null stands for no tenant.
    explicit Manifest(const QJsonValue &value = {}) : m_json(value.toObject()) {}
    /// Leaves out what the server and TAPMS add to an object.
    static Manifest ofObject(const QJsonObject &object);

    bool exists() const { return !m_json.isEmpty(); }
    QJsonValue value() const { return exists() ? QJsonValue(m_json) : QJsonValue(); }
    Spec spec() const;
    /// A whole object, fit for `kubectl apply`.
    QJsonObject object(const QString &name, const QString &apiVersion) const;

    /// Sets the value at a path inside the spec, such as "tenantresources[0].type". Null removes it.
    [[nodiscard]] Manifest with(const QString &path, const QJsonValue &value) const;
    [[nodiscard]] Manifest withList(const QString &path, const QStringList &texts) const;
    [[nodiscard]] Manifest withAnnotation(const QString &key, const QString &value) const;
    QJsonValue at(const QString &path) const;

    /// Adds nodes to the resource of this type. A new one shares the group of the first.
    [[nodiscard]] Manifest withNodes(const QString &type, const QStringList &xnames) const;
    [[nodiscard]] Manifest withoutNodes(const NameSet &leaving) const;
    /// The same settings for another tenant, without the nodes and partitions.
    [[nodiscard]] Manifest copiedAs(const QString &name, const QStringList &children, const QString &groupLabel) const;
    /// Turns KMS on or off, with the key that TAPMS forgets to default on an existing tenant.
    [[nodiscard]] Manifest withKms(bool enabled) const;

    bool operator==(const Manifest &) const = default;

private:
    QJsonObject m_json;
};

/// An edit of this target holds a Manifest.
Target tenantTarget(const QString &name);

/// The path of a resource, or of one of its fields, for Manifest::with() and Place::field.
QString resourcePath(qsizetype index, const QString &field = {});

/// A group label for a tenant: "blue" for "vcluster-blue".
QString labelFor(const QString &tenantName);

} // namespace tenure::tapms
