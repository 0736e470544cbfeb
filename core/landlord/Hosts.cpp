#include "Hosts.h"

#include <QRegularExpression>
#include <QUrl>

namespace tenure::landlord {
namespace {

/// A thousand tenants with one domain must not make a million pairs.
constexpr int mostRivals = 4;

/// The entries that would allow the host, or all that a wildcard entry allows.
QStringList entriesCovering(const QString &host)
{
    QStringList entries;
    if (!host.startsWith(u"*."))
        entries.append(host);
    for (QStringView rest = QStringView(host).sliced(entries.isEmpty() ? 2 : 0); !rest.isEmpty();) {
        entries.append("*." + rest.toString());
        rest = rest.contains(u'.') ? rest.sliced(rest.indexOf(u'.') + 1) : QStringView();
    }
    return entries;
}

} // namespace

bool isHostName(const QString &text)
{
    static const QRegularExpression labels(
        R"(^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*\z)");
    return text.size() <= 253 && labels.match(text).hasMatch();
}

bool isDomainEntry(const QString &text)
{
    return text.size() <= 253 && isHostName(text.startsWith(u"*.") ? text.sliced(2) : text);
}

QString hostIn(const QString &typed)
{
    static const QRegularExpression decoration(R"(^[a-z]+://|\.?(:\d+)?(/.*)?$)");
    const QString bare = typed.trimmed().toLower().remove(decoration);
    const QString wildcard = bare.startsWith(u"*.") ? "*." : "";
    return wildcard + QString::fromLatin1(QUrl::toAce(bare.sliced(wildcard.size())));
}

HostIndex::HostIndex(const QList<Tenant> &tenants)
{
    QList<HostClaim> claims;
    for (const Tenant &tenant : tenants) {
        for (const QString &entry : tenant.hosts()) {
            if (!isDomainEntry(entry))
                continue;
            m_tenants[entry].append(tenant.name);
            claims.append({tenant.name, entry});
        }
    }
    for (const HostClaim &claim : std::as_const(claims)) {
        for (const QString &wider : entriesCovering(claim.entry).sliced(1)) {
            if (!m_tenants.contains(wider))
                continue;
            QList<HostClaim> &narrower = m_narrower[wider];
            if (narrower.isEmpty() || narrower.last().tenant != claim.tenant)
                narrower.append(claim);
        }
    }
}

QList<HostClaim> HostIndex::claimsOn(const QString &host) const
{
    QList<HostClaim> claims;
    for (const QString &entry : entriesCovering(host)) {
        for (const QString &tenant : m_tenants.value(entry))
            claims.append({tenant, entry});
    }
    return claims;
}

QList<HostClaim> HostIndex::rivalsOf(const HostClaim &claim) const
{
    QList<HostClaim> rivals;
    for (const QString &entry : entriesCovering(claim.entry)) {
        for (const QString &tenant : m_tenants.value(entry).mid(0, mostRivals + 1))
            rivals.append({tenant, entry});
    }
    rivals += m_narrower.value(claim.entry).mid(0, mostRivals + 1);
    rivals.removeIf([&claim](const HostClaim &other) { return other.tenant == claim.tenant; });
    return rivals.mid(0, mostRivals);
}

} // namespace tenure::landlord
