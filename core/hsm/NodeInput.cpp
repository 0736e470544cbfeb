#include "NodeInput.h"

#include "base/HostList.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::hsm {
namespace {

/// Turns all that only separates names into blanks, leaving a host list.
QString asHostList(QString text)
{
    static const QRegularExpression separators(R"([;|"'\x{201C}\x{201D}\x{FEFF}]|(?<![^\s])-(?=\s))");
    static const QRegularExpression outerBrackets(R"(^\s*\[(.*)\]\s*$)",
                                                  QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression blanksInRange(R"((?<=[\d\[])\s*([,-])\s*(?=\d+[\d\s,-]*\]))");
    return text.replace(blanksInRange, "\\1").replace(separators, " ").replace(outerBrackets, "\\1");
}

const Node *nodeNamed(const QString &name, const Nodes &nodes)
{
    if (const auto place = Xname::parse(name))
        return nodes.find(place->text());
    bool isNumber = false;
    const qint64 nid = name.startsWith("nid", Qt::CaseInsensitive) ? name.sliced(3).toLongLong(&isNumber) : 0;
    return isNumber ? nodes.findByNid(nid) : nullptr;
}

} // namespace

Result<NamedNodes> findNamedNodes(const QString &text, const Nodes &nodes)
{
    const QString list = asHostList(text);
    if (list.count(u'[') != list.count(u']'))
        return Error(Error::Kind::Invalid, Tr::tr("A bracket in the list of nodes is not closed."));
    const auto names = expandHostList(list, HostSuffix::Allowed);
    if (!names)
        return names.error();
    NameSet xnames;
    NamedNodes named;
    for (const QString &name : *names) {
        if (const Node *node = nodeNamed(name, nodes))
            xnames.insert(node->xname);
        else
            named.unknown.append(name);
    }
    named.xnames = sorted(xnames);
    named.unknown.removeDuplicates();
    return named;
}

QString unknownNodesText(const QStringList &unknown)
{
    return Tr::tr("HSM has no node named %1.").arg(listed(unknown, 12));
}

Result<QStringList> requireNamedNodes(const QString &text, const Nodes &nodes, const NameSet &alsoKnown)
{
    auto named = findNamedNodes(text, nodes);
    if (!named)
        return named.error();
    named->xnames += sorted(toSet(named->unknown) & alsoKnown);
    named->unknown = without(named->unknown, alsoKnown);
    const QString advice = Tr::tr("Give xnames (x1000c0s0b0n0), NID names (nid000001) or host lists (nid[1-4]).");
    if (!named->unknown.isEmpty())
        return Error(Error::Kind::Invalid, unknownNodesText(named->unknown), advice);
    if (named->xnames.isEmpty())
        return Error(Error::Kind::Invalid, Tr::tr("No node is named."), advice);
    return named->xnames;
}

} // namespace tenure::hsm
