#include "Node.h"

#include "SharedWord.h"
#include "base/JsonItems.h"

#include <algorithm>

namespace tenure::hsm {

QString Node::nidName() const
{
    return "nid" + QString::number(nid).rightJustified(6, u'0');
}

bool Node::isHealthy() const
{
    return enabled && flag == u"OK" && !isEmptySlot() && state != u"Unknown";
}

Nodes::Nodes(QList<Node> nodes) : m_nodes(std::move(nodes))
{
    std::ranges::sort(m_nodes, {}, &Node::place);
    m_nodes.squeeze();
    m_byXname.reserve(m_nodes.size());
    m_byNid.reserve(m_nodes.size());
    for (int i = 0; i < m_nodes.size(); ++i) {
        m_byXname.insert(m_nodes.at(i).xname, i);
        m_byNid.insert(m_nodes.at(i).nid, i);
    }
}

Result<Nodes> Nodes::read(const QByteArray &reply)
{
    JsonFold<QList<Node>> items("Components", [](JsonView item, QList<Node> &nodes) {
        const QString xname = item["ID"].text();
        if (const auto place = Xname::parse(xname)) {
            nodes.append({xname, *place, item["NID"].integer(), sharedWord(item["Role"]), sharedWord(item["SubRole"]),
                          sharedWord(item["State"]), sharedWord(item["Flag"]), sharedWord(item["Arch"]),
                          item["Enabled"].flag(true)});
        }
    });
    items.feed(reply);
    if (const auto rest = items.rest(); !rest)
        return rest.error();
    return Nodes(items.take());
}

const Node *Nodes::findByNidName(const QString &name) const
{
    const Node *node = findByNid(QStringView(name).mid(3).toLongLong());
    return node && node->nidName() == name ? node : nullptr;
}

QStringList Nodes::nidNames(const QStringList &xnames) const
{
    QStringList names;
    for (const QString &xname : xnames) {
        if (const Node *node = find(xname))
            names.append(node->nidName());
    }
    return names;
}

} // namespace tenure::hsm
