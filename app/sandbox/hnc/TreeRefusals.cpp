#include "Refusals.h"
#include "kube/Syntax.h"

namespace tenure::sandbox {
namespace {

Verdict invalidAnchorName(const Admission &admission, const QString &name)
{
    const QString cause = name.size() > 63
                              ? "must be no more than 63 characters"
                              : "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', "
                                "and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', "
                                "regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";
    return invalid(admission,
                   {{"metadata.name", "Invalid value: " + quoted(name) + ": not a valid namespace name: " + cause}});
}

Verdict reviewNamespaceDeletion(const Forest &forest, const Admission &admission, const QString &name)
{
    const Branch branch = forest[name];
    if (isDeleting(admission.object))
        return {};
    if (branch.isSubnamespace && !forest.anchors.find(branch.parent, name).isEmpty()) {
        return forbidden(admission, name,
                         "is a subnamespace. Please delete the anchor from the parent namespace " + branch.parent +
                             " to delete the subnamespace");
    }
    const auto isSubnamespace = [&forest](const QString &child) { return forest[child].isSubnamespace; };
    if (forest.allowsCascadingDeletion(name) || std::ranges::none_of(branch.children, isSubnamespace))
        return {};
    return forbidden(admission, name,
                     "contains subnamespaces. Please remove all subnamespaces before deleting this namespace, or set "
                     "'allowCascadingDeletion' to delete them automatically");
}

Verdict reviewParent(const Forest &forest, const Configuration &configuration, const Admission &admission,
                     const QString &parent)
{
    const QString ns = admission.ns;
    const auto illegal = [&admission](const QString &cause) {
        return conflicting(admission, "hierarchy", "illegal parent: " + cause);
    };
    if (!parent.isEmpty() && !forest.manages(parent)) {
        return forbidden(admission, "hierarchy",
                         "namespace " + quoted(parent) + " is not managed by HNC " + forest.unmanagedCause() +
                             " and cannot be set as the parent of another namespace");
    }
    if (!parent.isEmpty() && !forest.contains(parent))
        return forbidden(admission, "hierarchy", "requested parent " + quoted(parent) + " does not exist");
    if (forest[ns].isSubnamespace) {
        return illegal(QString("Cannot set the parent of %1 to %2 because it's a subnamespace of %3")
                           .arg(quoted(ns), quoted(parent.isEmpty() ? "<none>" : parent), quoted(forest[ns].parent)));
    }
    if (parent == ns)
        return illegal(quoted(ns) + " cannot be set as its own parent");
    const QStringList ancestry = forest.ancestry(parent);
    if (ancestry.contains(ns)) {
        return illegal(QString("cycle when making %1 the parent of %2: current ancestry is %3")
                           .arg(quoted(parent), quoted(ns), ancestry.first(ancestry.indexOf(ns) + 1).join(" -> ")));
    }

    QStringList lines;
    for (const auto &synced : configuration.types()) {
        if (parent.isEmpty() || synced->mode != "Propagate")
            continue;
        for (const Clash &clash : synced->clashes(forest, QStringList(ns) + forest.descendants(ns), ancestry))
            lines.append(
                QString("  * Namespace %1: %2 (%3)\n").arg(quoted(clash.target), clash.name, synced->type.kindText()));
    }
    if (lines.isEmpty())
        return {};
    return conflicting(admission, "hierarchy",
                       "Cannot update hierarchy because it would overwrite the following object(s):\n" +
                           lines.join(QString()) +
                           "To fix this, please rename or remove the conflicting objects first.");
}

/// Where someone must be an administrator to move a namespace: in the nearest ancestor that its two parents
/// share, or else in the old tree's root and in the new parent.
QStringList namespacesToAdminister(const Forest &forest, const QString &oldParent, const QString &newParent)
{
    const QStringList before = forest.ancestry(oldParent);
    for (const QString &ancestor : forest.ancestry(newParent)) {
        if (before.contains(ancestor))
            return {ancestor};
    }
    QStringList names{before.value(before.size() - 1), newParent};
    names.removeAll(QString());
    return names;
}

} // namespace

Verdict reviewAnchor(const Forest &forest, const Admission &admission)
{
    const QString name = nameOf(admission.object);
    if (admission.operation == "DELETE") {
        if (textAt(admission.object, "status.status") != "Ok" || forest.goesWithAnchor(name))
            return {};
        return forbidden(admission, name,
                         "subnamespace " + name +
                             " is not a leaf and doesn't allow cascading deletion. Please set allowCascadingDeletion "
                             "flag or make it a leaf first");
    }
    if (!kube::isDnsLabel(name))
        return invalidAnchorName(admission, name);
    if (!forest.manages(admission.ns)) {
        return forbidden(admission, admission.ns,
                         "cannot create a subnamespace in the unmanaged namespace " + quoted(admission.ns) + u' ' +
                             forest.unmanagedCause());
    }
    if (!forest.manages(name)) {
        return forbidden(admission, name,
                         "cannot create a subnamespace using the unmanaged namespace name " + quoted(name) + u' ' +
                             forest.unmanagedCause());
    }
    const Branch child = forest[name];
    if (child.ns.isEmpty() || (child.isSubnamespace && child.parent == admission.ns && !isDeleting(child.ns)))
        return {};
    return conflicting(admission, name, "cannot create a subnamespace using an existing namespace");
}

Verdict reviewNamespace(const Forest &forest, const Admission &admission)
{
    const QString name = nameOf(admission.object);
    if (admission.operation == "DELETE")
        return reviewNamespaceDeletion(forest, admission, name);
    const QJsonObject labels = labelsOf(admission.object);
    const QJsonObject before = labelsOf(admission.oldObject);
    for (const QString &key : labels.keys() + before.keys()) {
        if (key.endsWith(treeLabelSuffix) && labels[key] != before[key]) {
            return forbidden(admission, name,
                             QString("cannot %1 tree label %2 in namespace %3; these can only be managed by HNC")
                                 .arg(labels.contains(key) ? "set or modify" : "remove", quoted(key), quoted(name)));
        }
    }
    return {};
}

Verdict labelNamespace(const Forest &forest, const Admission &admission)
{
    Verdict verdict;
    if (forest.manages(nameOf(admission.object))) {
        QJsonObject labels = labelsOf(admission.object);
        labels[includedLabel] = "true";
        verdict.patch.append(QJsonObject{{"op", "add"}, {"path", "/metadata/labels"}, {"value", labels}});
    }
    return verdict;
}

Task<Verdict> reviewHierarchy(kube::Client &client, const Forest &forest, const Configuration &configuration,
                              Admission admission)
{
    const QString ns = admission.ns;
    if (!forest.manages(ns)) {
        co_return forbidden(admission, "hierarchy",
                            "namespace " + quoted(ns) + " is not managed by HNC " + forest.unmanagedCause() +
                                " and cannot be set as a child of another namespace");
    }
    if (const QString halted = forest.haltedRoot(ns); !halted.isEmpty() && halted != ns) {
        co_return forbidden(admission, "hierarchy",
                            "ancestor " + quoted(halted) + " of namespace " + quoted(ns) +
                                " has a critical condition, which must be resolved before any changes can be made to "
                                "the hierarchy configuration");
    }
    const QString parent = textAt(admission.object, "spec.parent");
    if (parent == forest[ns].parent)
        co_return Verdict();
    if (const Verdict verdict = reviewParent(forest, configuration, admission, parent); !verdict.allowed())
        co_return verdict;

    const QStringList needed = namespacesToAdminister(forest, forest[ns].parent, parent);
    for (const QString &where : needed) {
        QJsonObject review{{"apiVersion", "authorization.k8s.io/v1"}, {"kind", "SubjectAccessReview"}};
        put(review, "spec.user", admission.user);
        put(review, "spec.groups", admission.groups);
        put(review, "spec.resourceAttributes",
            QJsonObject{
                {"namespace", where}, {"verb", "update"}, {"group", hncGroup}, {"resource", admission.resource}});
        const ApiReply reply = co_await call(client, "POST", collectionOf(review).path(), review);
        if (!at(reply.body, "status.allowed").toBool()) {
            co_return Verdict::denied(
                401, "Unauthorized", "User " + admission.user + " is not authorized to modify the subtree of " + where);
        }
    }
    co_return Verdict();
}

} // namespace tenure::sandbox
