#include "Tenant.h"

#include "base/Json.h"
#include "base/Xname.h"

namespace tenure::landlord {
namespace {

QString textOr(const QJsonValue &value, const char *fallback)
{
    const QString text = scalarText(value);
    return text.isEmpty() ? fallback : text;
}

QStringList groupsOf(const Tenant &tenant, bool execOnly)
{
    NameSet groups;
    for (const QJsonValue &entry : itemsOf(tenant.values["rbac"])) {
        if (const QString group = scalarText(entry["group"]); !group.isEmpty() && (!execOnly || entry["exec"].toBool()))
            groups.insert(tenant.settings.groupPrefix + group);
    }
    return sorted(groups);
}

} // namespace

const QStringList &tenantKeys()
{
    static const QStringList keys{"domains", "rbac", "flux", "logging", "quotas", "tolerations", "affinity"};
    return keys;
}

const QStringList &quotaResources()
{
    static const QStringList keys{"cpu", "memory"};
    return keys;
}

QString scalarText(const QJsonValue &value)
{
    return value.isDouble() || value.isBool() ? value.toVariant().toString() : value.toString();
}

Settings Settings::read(const QJsonValue &file)
{
    return {file["global"]["tenantHostPrefix"].toString(file["config"]["tenantHostPrefix"].toString()),
            file["tenure"]["groupPrefix"].toString(defaultGroupPrefix), file["tenure"]["repository"].toString()};
}

Tenant Tenant::fromRecord(const QString &name, const QJsonValue &record)
{
    return {name,
            record["values"].toObject(),
            {record["hostPrefix"].toString(), record["groupPrefix"].toString(), record["repository"].toString()}};
}

QJsonObject Tenant::record() const
{
    // What unknown keys hold is nobody's business, and may be secret.
    QJsonObject kept = values;
    for (const QString &key : chartOnlyKeys())
        kept[key] = true;
    return {{"values", kept},
            {"hostPrefix", settings.hostPrefix},
            {"groupPrefix", settings.groupPrefix},
            {"repository", settings.repository}};
}

QStringList Tenant::domains() const
{
    QStringList domains;
    const QJsonArray items = values["domains"].toArray();
    for (const auto &item : items)
        domains.append(scalarText(item));
    domains.removeAll(QString());
    return domains;
}

QStringList Tenant::automaticHosts() const
{
    if (settings.hostPrefix.isEmpty())
        return {};
    const QString own = name + u'.' + settings.hostPrefix;
    return {own, "*." + own};
}

QStringList Tenant::hosts() const
{
    QStringList hosts = automaticHosts() + domains();
    hosts.removeDuplicates();
    return hosts;
}

QStringList Tenant::groups() const
{
    return groupsOf(*this, false);
}

QStringList Tenant::execGroups() const
{
    return groupsOf(*this, true);
}

QString Tenant::branch() const
{
    return textOr(values["flux"]["branch"], defaultBranch);
}

QString Tenant::fluxPath() const
{
    return textOr(values["flux"]["path"], defaultFluxPath);
}

QString Tenant::repository() const
{
    return QString(settings.repository).replace(tenantPlaceholder, name);
}

QString Tenant::quota(const QString &resource) const
{
    return scalarText(values["quotas"][resource]);
}

QStringList Tenant::chartOnlyKeys() const
{
    return without(values.keys(), toSet(tenantKeys()));
}

} // namespace tenure::landlord
