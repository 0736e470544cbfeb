#pragma once

#include "base/Edit.h"
#include "kube/Store.h"

namespace tenure::hnc {

struct Condition {
    static Condition read(JsonView object);
    /// As kubectl-hns prints it: "ActivitiesHalted (ParentMissing): ...".
    QString text() const { return QString("%1 (%2): %3").arg(type, reason, message); }
    bool operator==(const Condition &) const = default;

    QString type;
    QString reason;
    QString message;
};

/// What the Namespace object tells.
struct Namespace {
    static kube::Resource resource();
    static Namespace read(JsonView object);
    bool operator==(const Namespace &) const = default;

    QString name;
    QString parent;         ///< By HNC's depth labels, which lack a parent that is missing or in a cycle.
    QString subnamespaceOf; ///< Empty for a full namespace.
    bool managed = false;
    bool terminating = false;
    QMap<QString, QString> labels; ///< Without those that Forest::labelsOf() can work out.
};

/// A HierarchyConfiguration. A namespace without one is a childless root.
struct Hierarchy {
    static kube::Resource resource();
    static Hierarchy read(JsonView object);
    bool hasCondition(QStringView reason) const;
    bool operator==(const Hierarchy &) const = default;

    QString parent;
    bool allowsCascadingDeletion = false;
    QList<Condition> conditions;
};

/// A SubnamespaceAnchor for which HNC will make no namespace.
struct FailedAnchor {
    static std::optional<FailedAnchor> read(JsonView object);
    bool operator==(const FailedAnchor &) const = default;

    QString parent;
    QString name;
    QString state; ///< "Conflict" or "Forbidden".
};

kube::Resource anchorResource();

/// The label that HNC gives `ancestor` and each namespace below it.
QString depthLabel(const QString &ancestor);

/// A link to a namespace.
Target namespaceTarget(const QString &name);

/// All namespaces as trees. An orphan, and each member of a cycle, is a root, so none is hidden.
class Forest
{
public:
    struct Node : Namespace {
        /// As HNC would make it. Without a parent, a full namespace.
        static Node created(const QString &name, const QString &parent)
        {
            return {{name, parent, parent, true}, {parent}};
        }

        Hierarchy hierarchy;
        QString shownParent; ///< Empty for a root.
        QStringList children;

        bool isSubnamespace() const { return !subnamespaceOf.isEmpty(); }
        bool operator==(const Node &) const = default;
    };

    Forest() = default;
    /// Until the hierarchies have a value, parents come from the namespaces' labels.
    Forest(const QMap<QString, Namespace> &namespaces, const kube::Collection<Hierarchy> &hierarchies);

    const Node *find(const QString &name) const;
    const QHash<QString, Node> &nodes() const { return m_nodes; }
    /// Sorted.
    const QStringList &names() const { return m_names; }
    /// Sorted, as children are.
    const QStringList &roots() const { return m_roots; }
    /// The namespace and all below it, each after its descendants.
    QStringList subtree(const QString &name) const;
    /// The namespace, its parent, and so on up to its root.
    QStringList lineage(const QString &name) const;
    /// The namespace and the subnamespaces that go when it does, each before its descendants.
    QStringList lostWith(const QString &name) const;
    /// The members of the cycle that the namespace is in, each before its parent; or nothing.
    QStringList cycleOf(const QString &name) const;
    /// The namespace, at or above this one, whose bad parent keeps HNC from working here; or nothing.
    QString haltedRoot(const QString &name) const;
    /// Whether the namespace or an ancestor does.
    bool allowsCascadingDeletion(const QString &name) const;
    /// All its labels, as HNC keeps them.
    QMap<QString, QString> labelsOf(const QString &name) const;

    /// Adds or replaces namespaces, to see what would follow.
    void put(const QList<Node> &nodes);
    void remove(const QString &name);

private:
    void link();
    void cutCycles();

    QHash<QString, Node> m_nodes;
    QStringList m_names;
    QStringList m_roots;
};

} // namespace tenure::hnc
