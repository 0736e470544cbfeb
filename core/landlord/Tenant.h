#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace tenure::landlord {

constexpr auto defaultBranch = "main";
constexpr auto defaultFluxPath = "./";
constexpr auto defaultGroupPrefix = "oidc:";
/// Stands for the tenant's name in the URL of its repository.
constexpr auto tenantPlaceholder = "{tenant}";

/// The keys of a tenant that the chart publishes, in its order.
const QStringList &tenantKeys();

/// The keys under "quotas".
const QStringList &quotaResources();

/// A scalar as the chart would print it; empty for anything else.
QString scalarText(const QJsonValue &value);

/// What a values file says for all its tenants.
struct Settings {
    static Settings read(const QJsonValue &file);
    bool operator==(const Settings &) const = default;

    QString hostPrefix; ///< Below which each tenant gets host names of its own.
    QString groupPrefix = defaultGroupPrefix;
    QString repository;
};

/// All that decides what one tenant gets. Values of the wrong shape read as absent; the checks report them.
struct Tenant {
    /// A record is what direct delivery keeps of a tenant, in edits and on its namespace.
    static Tenant fromRecord(const QString &name, const QJsonValue &record);
    QJsonObject record() const;

    QStringList domains() const;
    QStringList automaticHosts() const;
    QStringList hosts() const;
    /// As Kubernetes knows them, sorted.
    QStringList groups() const;
    QStringList execGroups() const;
    QString branch() const;
    QString fluxPath() const;
    /// Empty if the file names none.
    QString repository() const;
    /// `resource` is "cpu" or "memory". Empty without a limit.
    QString quota(const QString &resource) const;
    QJsonArray tolerations() const { return values["tolerations"].toArray(); }
    QJsonObject affinity() const { return values["affinity"].toObject(); }
    /// Keys that only the site's own chart can give a meaning.
    QStringList chartOnlyKeys() const;

    bool operator==(const Tenant &) const = default;

    QString name;
    QJsonObject values;
    Settings settings;
};

} // namespace tenure::landlord
