#include "Spec.h"

#include <algorithm>

namespace tenure::tapms {

Resource Resource::read(JsonView object)
{
    return {object["type"].text(),
            object["xnames"].texts(),
            object["hsmgrouplabel"].text(),
            object["hsmpartitionname"].text(),
            object["enforceexclusivehsmgroups"].flag(),
            object["forcepoweroff"].flag()};
}

QString Resource::role() const
{
    if (type == u"compute")
        return QStringLiteral("Compute");
    return type == u"application" ? QStringLiteral("Application") : QString();
}

Hook Hook::read(JsonView object)
{
    return {object["name"].text(), object["url"].text(), object["blockingcall"].flag(), object["eventtypes"].texts()};
}

Spec Spec::read(JsonView object)
{
    const JsonView kms = object["tenantkms"];
    return {object["tenantname"].text(),
            object["childnamespaces"].texts(),
            object["tenantresources"].map(Resource::read),
            {kms["enablekms"].flag(), kms["keyname"].text(), kms["keytype"].text()},
            object["tenanthooks"].map(Hook::read)};
}

QStringList Spec::childNamespaces() const
{
    QStringList names;
    for (const QString &suffix : children)
        names.append(childNamespace(suffix));
    return names;
}

QString Spec::suffixIn(const QString &typed) const
{
    const QString name = typed.trimmed();
    return name.startsWith(childNamespace({})) ? name.sliced(tenantName.size() + 1) : name;
}

QStringList Spec::xnames() const
{
    QStringList all;
    for (const Resource &each : resources)
        all += each.xnames;
    return all;
}

const Resource *Spec::resource(const QString &type) const
{
    const auto found = std::ranges::find(resources, type, &Resource::type);
    return found == resources.end() ? nullptr : &*found;
}

QString typeForRole(const QString &role)
{
    if (role == u"Compute")
        return QStringLiteral("compute");
    return role == u"Application" ? QStringLiteral("application") : QString();
}

} // namespace tenure::tapms
