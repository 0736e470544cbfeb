#include "Group.h"

#include "base/HostList.h"
#include "base/Tr.h"
#include "net/HttpClient.h"

namespace tenure::hsm {
namespace {

QString tomlText(const QString &text)
{
    // TOML's basic strings are escaped as JSON's are.
    return QString::fromUtf8(compactJson({{"", text}})).sliced(4).chopped(1);
}

QString tomlList(const QStringList &texts)
{
    QString list;
    for (const QString &text : texts)
        list += u' ' + tomlText(text) + u',';
    return u'[' + list + u']';
}

} // namespace

QString GroupId::path() const
{
    return (isPartition ? "/partitions/" : "/groups/") + net::encoded(name);
}

QString GroupId::title() const
{
    return (isPartition ? Tr::tr("HSM partition %1") : Tr::tr("HSM group %1")).arg(name);
}

Group Group::read(JsonView object)
{
    const GroupId id =
        object["label"].exists() ? GroupId::group(object["label"].text()) : GroupId::partition(object["name"].text());
    QStringList members = object["members"]["ids"].texts();
    std::sort(members.begin(), members.end(), naturalLess);
    return {id, object["description"].text(), object["exclusiveGroup"].text(), object["tags"].texts(), members};
}

QStringList Group::membersAmong(const NameSet &xnames) const
{
    QStringList among;
    std::ranges::copy_if(members, std::back_inserter(among),
                         [&xnames](const QString &xname) { return xnames.contains(xname); });
    return among;
}

QString Group::describe() const
{
    QStringList lines{(id.isPartition ? "name = " : "label = ") + tomlText(id.name),
                      "description = " + tomlText(description)};
    if (!exclusiveGroup.isEmpty())
        lines.append("exclusiveGroup = " + tomlText(exclusiveGroup));
    if (!tags.isEmpty())
        lines.append("tags = " + tomlList(tags));
    lines << QString() << "[members]" << "ids = " + tomlList(members);
    return lines.join(u'\n') + u'\n';
}

} // namespace tenure::hsm
