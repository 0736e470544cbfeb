#pragma once

#include "base/Edit.h"
#include "kube/Store.h"

namespace tenure::hnc {

struct Condition {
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
};

/// A HierarchyConfiguration. A namespace without one is a childless root.
struct Hierarchy {
    static kube::Resource resource();
    static Hierarchy read(JsonView object);
    bool operator==(const Hierarchy &) const = default;

    QString parent;
    bool allowsCascadingDeletion = false;
    QList<Condition> conditions;
};

kube::Resource anchorResource();

/// A link to a namespace.
Target namespaceTarget(const QString &name);

/// All namespaces as trees. An orphan, and each member of a cycle, is a root, so none is hidden.
class Forest
{
public:
    struct Node : Namespace {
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
    /// Sorted, as children are.
    const QStringList &roots() const { return m_roots; }
    /// The namespace and all below it, each after its descendants.
    QStringList subtree(const QString &name) const;

private:
    void cutCycles();

    QHash<QString, Node> m_nodes;
    QStringList m_roots;
};

} // namespace tenure::hnc
