#include "Node.h"

#include <QStringBuilder>

#include <algorithm>

namespace tenure::hsm {

QString Node::nidName() const
{
    return u"nid" % QString::number(nid).rightJustified(6, u'0');
}

bool Node::isHealthy() const
{
    return enabled && flag == u"OK" && !isEmptySlot() && state != u"Unknown";
}

void addNode(JsonView component, QList<Node> &nodes)
{
    const QString xname = component["ID"].text();
    if (const auto place = Xname::parse(xname)) {
        nodes.append({xname, *place, component["Enabled"].flag(true), component["NID"].integer(),
                      Word(component["Role"]), Word(component["SubRole"]), Word(component["State"]),
                      Word(component["Flag"]), Word(component["Arch"])});
    }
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
