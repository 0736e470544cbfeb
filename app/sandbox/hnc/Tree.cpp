#include "Tree.h"

namespace tenure::sandbox {
namespace {

/// `labels` with the tree labels of a namespace that lies `depth` levels below `name`.
QJsonObject withTreeLabels(QJsonObject labels, const Forest &forest, const QString &name, int depth)
{
    for (const QString &key : labels.keys()) {
        if (key.endsWith(treeLabelSuffix))
            labels.remove(key);
    }
    const QString halted = forest.haltedRoot(name);
    for (const QString &ancestor : forest.ancestry(name)) {
        labels[ancestor + treeLabelSuffix] = QString::number(depth++);
        if (ancestor == halted)
            break;
    }
    labels[includedLabel] = "true";
    return labels;
}

QJsonObject newSubnamespace(const Forest &forest, const QString &parent, const QString &name)
{
    QJsonObject labels = withTreeLabels({}, forest, parent, 1);
    labels[name + treeLabelSuffix] = "0";
    QJsonObject ns = newObject("v1", "Namespace", {}, name);
    put(ns, "metadata.labels", labels);
    put(ns, "metadata.annotations", QJsonObject{{subnamespaceAnnotation, parent}});
    return ns;
}

void addAnchorWrites(QList<Write> &writes, Forest &forest, const QJsonObject &anchor)
{
    const QString parent = namespaceOf(anchor);
    const QString name = nameOf(anchor);
    const Branch child = forest[name];
    QString state = child.isSubnamespace && child.parent == parent ? "Ok" : "Conflict";
    if (!forest.manages(parent) || !forest.manages(name))
        state = "Forbidden";
    else if (child.ns.isEmpty())
        state = "Missing";

    QJsonObject wanted = anchor;
    if (isDeleting(anchor)) {
        // The anchor stays for as long as its namespace takes to go.
        if (state == "Ok" && isDeleting(child.ns))
            return;
        if (state == "Ok" && forest.goesWithAnchor(name))
            writes.append({&forest.namespaces, "DELETE", child.ns});
        else
            setFinalizer(wanted, hncGroup, false);
    } else if (state == "Missing" && hasFinalizer(anchor, hncGroup)) {
        if (forest.contains(parent) && !isDeleting(forest[parent].ns))
            writes.append({&forest.namespaces, "POST", newSubnamespace(forest, parent, name)});
    } else {
        setFinalizer(wanted, hncGroup, state != "Forbidden");
        put(wanted, "spec", wanted.value("spec").toObject());
        put(wanted, "status.status", state);
    }
    addChange(writes, forest.anchors, anchor, wanted);
}

void addBranchWrites(QList<Write> &writes, Forest &forest, const QString &name, const Branch &branch)
{
    QJsonObject ns = branch.ns;
    put(ns, "metadata.labels", withTreeLabels(labelsOf(ns), forest, name, 0));
    if (!isDeleting(ns))
        addChange(writes, forest.namespaces, branch.ns, ns);

    QJsonObject hierarchy = branch.hierarchy;
    if (hierarchy.isEmpty()) {
        if (isDeleting(ns) || (branch.parent.isEmpty() && branch.children.isEmpty()))
            return;
        hierarchy = newObject(hncVersion, "HierarchyConfiguration", name, "hierarchy");
    }
    QJsonArray conditions;
    for (const Condition &condition : forest.conditions(name))
        conditions.append(condition.toJson());
    QJsonObject status;
    putUnlessEmpty(status, "children", QJsonArray::fromStringList(branch.children));
    putUnlessEmpty(status, "conditions", conditions);
    put(hierarchy, "status", status);
    put(hierarchy, "spec", hierarchy.value("spec").toObject());
    putUnlessEmpty(hierarchy, "spec.parent", branch.parent);
    // This keeps allowCascadingDeletion in force while a deleted namespace's anchors go.
    const bool needed = !branch.anchors.isEmpty() && (isDeleting(ns) || !isDeleting(hierarchy));
    if (!needed || !isDeleting(hierarchy))
        setFinalizer(hierarchy, "hnc.x-k8s.io/hasSubnamespace", needed);
    addChange(writes, forest.hierarchies, branch.hierarchy, hierarchy);
}

} // namespace

QList<Write> treeWrites(Forest &forest)
{
    QList<Write> writes;
    for (const QJsonObject &anchor : forest.anchors.all())
        addAnchorWrites(writes, forest, anchor);
    for (const auto &[name, branch] : forest.branches().asKeyValueRange())
        addBranchWrites(writes, forest, name, branch);
    return writes;
}

QJsonObject settledAnchor(const QString &parent, const QString &name)
{
    QJsonObject anchor = newObject(hncVersion, "SubnamespaceAnchor", parent, name);
    setFinalizer(anchor, hncGroup, true);
    anchor["spec"] = QJsonObject();
    put(anchor, "status.status", "Ok");
    return anchor;
}

} // namespace tenure::sandbox
