#include "Acl.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

Acl Acl::parse(const QString &text)
{
    Acl acl;
    if (text.isEmpty())
        return acl;
    const QStringList fields = text.split(u' ');
    acl.admitsAll = text.trimmed() == u"*" || fields.value(0) == u"*" || fields.value(1) == u"*";
    if (acl.admitsAll)
        return acl;
    for (const QString &user : fields.value(0).split(u',', Qt::SkipEmptyParts))
        (isAclUserName(user) ? acl.users : acl.dropped).append(user);
    for (const QString &group : fields.value(1).split(u',', Qt::SkipEmptyParts))
        (isAclGroupName(group) ? acl.groups : acl.dropped).append(group);
    return acl;
}

bool Acl::admits(const Identity &who) const
{
    return admitsAll || users.contains(who.user) ||
           std::ranges::any_of(who.groups, [this](const QString &group) { return groups.contains(group); });
}

QString Acl::description() const
{
    if (admitsAll)
        return Tr::tr("Admits everyone.");
    if (users.isEmpty() && groups.isEmpty())
        return Tr::tr("Admits nobody beyond those whom a queue above admits.");
    if (groups.isEmpty())
        return Tr::tr("Admits %1.").arg(listed(users));
    if (users.isEmpty())
        return Tr::tr("Admits the members of %1.").arg(listed(groups));
    return Tr::tr("Admits %1, and the members of %2.").arg(listed(users), listed(groups));
}

} // namespace tenure::yunikorn
