#include "NodeFilter.h"

#include "hsm/NodeInput.h"

#include <QRegularExpression>

namespace tenure::ui {
namespace {

bool isInPlace(const QString &xname, const QString &prefix, bool isWhole)
{
    return xname.startsWith(prefix) && (!isWhole || xname.size() == prefix.size() || !xname[prefix.size()].isDigit());
}

} // namespace

NodeFilter::NodeFilter(const QString &text, const hsm::Nodes &nodes)
{
    static const QRegularExpression tokens(R"(-?[a-z0-9](?:\[[^\]]*\]?|[^\s,;|"'\[\]])*)");
    static const QRegularExpression nodeName(R"(^(nid\d+|x\d+c\d+s\d+b\d+n\d+|.*\[.*)$)");
    static const QRegularExpression place(R"(^x\d+(c(\d+(s(\d+(b(\d+n?)?)?)?)?)?)?$)");
    QStringList names;
    for (auto found = tokens.globalMatch(text.toLower()); found.hasNext();) {
        const QString token = found.next().captured();
        const auto anyNodeIn = [&](bool isWhole) {
            return std::ranges::any_of(nodes.all(),
                                       [&](const hsm::Node &node) { return isInPlace(node.xname, token, isWhole); });
        };
        if (nodeName.match(token).hasMatch())
            names.append(token);
        else if (token.startsWith(u'-'))
            m_excluded.append(u' ' + token.sliced(1));
        else if (place.match(token).hasMatch() && (token != u"x86" || anyNodeIn(true)))
            m_places.append({token, anyNodeIn(true)});
        else if (!QStringLiteral("nid").startsWith(token))
            m_required.append(u' ' + token);
    }
    if (names.isEmpty())
        return;
    const auto named = hsm::findNamedNodes(names.join(u' '), nodes);
    m_named = named ? toSet(named->xnames) : NameSet();
    if (!named)
        m_complaint = named.error().summary;
    else if (!named->unknown.isEmpty())
        m_complaint = hsm::unknownNodesText(named->unknown);
}

bool NodeFilter::matches(const NodeRow &row) const
{
    const auto has = [&row](const QString &word) { return row.standing->words.contains(word); };
    const auto isIn = [&row](const Prefix &prefix) { return isInPlace(row.node->xname, prefix.text, prefix.isWhole); };
    return (!m_named || m_named->contains(row.node->xname)) &&
           (m_places.isEmpty() || std::ranges::any_of(m_places, isIn)) && std::ranges::all_of(m_required, has) &&
           std::ranges::none_of(m_excluded, has);
}

} // namespace tenure::ui
