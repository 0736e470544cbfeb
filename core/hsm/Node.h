#pragma once

#include "Word.h"
#include "base/Xname.h"

#include <QHash>

namespace tenure::hsm {

struct Node {
    /// Slurm's name for it: "nid" and the NID in six digits.
    QString nidName() const;
    /// Present, enabled and not flagged. A node that is merely off is healthy.
    bool isHealthy() const;
    bool isEmptySlot() const { return state == u"Empty"; }
    bool isOff() const { return state == u"Off" || isEmptySlot(); }
    bool operator==(const Node &) const = default;

    QString xname;
    Xname place;
    bool enabled = true;
    qint64 nid = 0;
    Word role;
    Word subRole;
    Word state;
    Word flag;
    Word architecture;
};

/// Adds an item of /State/Components, if it is a node.
void addNode(JsonView component, QList<Node> &nodes);

/// The machine's nodes, in the order of their xnames.
class Nodes
{
public:
    Nodes() = default;
    explicit Nodes(QList<Node> nodes);

    const QList<Node> &all() const { return m_nodes; }
    /// The position in all(), or -1.
    int indexOf(const QString &xname) const { return m_byXname.value(xname, -1); }
    const Node *find(const QString &xname) const { return at(indexOf(xname)); }
    const Node *findByNid(qint64 nid) const { return at(m_byNid.value(nid, -1)); }
    /// By Slurm's name, spelt exactly as Node::nidName() does.
    const Node *findByNidName(const QString &name) const;
    /// Slurm's names for those of `xnames` that exist.
    QStringList nidNames(const QStringList &xnames) const;

    bool operator==(const Nodes &other) const { return m_nodes == other.m_nodes; }

private:
    const Node *at(int index) const { return index < 0 ? nullptr : &m_nodes[index]; }

    QList<Node> m_nodes;
    QHash<QString, int> m_byXname;
    QHash<qint64, int> m_byNid;
};

} // namespace tenure::hsm
