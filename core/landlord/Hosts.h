#pragma once

#include "Tenant.h"

#include <QHash>

namespace tenure::landlord {

/// Dot-separated lowercase labels, of at most 253 characters in all.
bool isHostName(const QString &text);
/// A host name, perhaps after "*.".
bool isDomainEntry(const QString &text);

/// The host or wildcard that a person means by a URL, or by a name in capitals or other scripts.
QString hostIn(const QString &typed);

/// An entry by which a tenant may use host names.
struct HostClaim {
    bool operator==(const HostClaim &) const = default;

    QString tenant;
    QString entry;
};

/// Who may use which host names. `*.a.edu` allows a.edu itself and all below it, at any depth.
class HostIndex
{
public:
    HostIndex() = default;
    explicit HostIndex(const QList<Tenant> &tenants);

    /// The claims that allow a host name, the narrowest first.
    QList<HostClaim> claimsOn(const QString &host) const;
    /// Some of the other tenants' claims that allow a host name that this one does.
    QList<HostClaim> rivalsOf(const HostClaim &claim) const;

private:
    QHash<QString, QStringList> m_tenants;       ///< By entry.
    QHash<QString, QList<HostClaim>> m_narrower; ///< Other entries that an entry covers, one for each tenant.
};

} // namespace tenure::landlord
