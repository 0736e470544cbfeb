#include "Discovery.h"

namespace tenure::sandbox {

QString ApiType::qualified(const QString &name, const QString &apiGroup)
{
    return apiGroup.isEmpty() ? name : name + u'.' + apiGroup;
}

Task<> Discovery::refresh()
{
    const ApiReply groups = co_await call(m_client, "GET", "/apis");
    QStringList paths("/api/v1");
    for (const QJsonObject &group : objectsAt(groups.body, "groups"))
        paths.append("/apis/" + textAt(group, "preferredVersion.groupVersion"));
    QList<ApiType> types;
    for (const QString &path : std::as_const(paths)) {
        const ApiReply reply = co_await call(m_client, "GET", path);
        const QString group = path.startsWith("/apis/") ? path.section(u'/', 2, 2) : QString();
        for (const QJsonObject &entry : objectsAt(reply.body, "resources")) {
            const QString kind = textAt(entry, "kind");
            if (const QString plural = textAt(entry, "name"); !plural.contains(u'/'))
                types.append(
                    {group, path.section(u'/', -1), plural, kind.toLower(), kind, entry["namespaced"].toBool()});
        }
    }
    m_types = types;
}

Task<Result<ApiType>> Discovery::resolve(QString group, QString resource)
{
    const auto matches = [&](const ApiType &type) {
        return (group.isEmpty() || group == type.group) && (resource == type.plural || resource == type.singular);
    };
    if (std::ranges::none_of(std::as_const(m_types), matches))
        co_await refresh();
    const auto found = std::ranges::find_if(std::as_const(m_types), matches);
    if (found == m_types.cend())
        co_return Error(Error::Kind::NotFound, "no matches for " + group + "/, Resource=" + resource);
    if (!found->namespaced)
        co_return Error(Error::Kind::Invalid,
                        "resource \"" + ApiType::qualified(resource, group) + "\" is not namespaced");
    co_return *found;
}

} // namespace tenure::sandbox
