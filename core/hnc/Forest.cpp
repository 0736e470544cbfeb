#include "Forest.h"

namespace tenure::hnc {
namespace {

constexpr auto hncVersion = "hnc.x-k8s.io/v1alpha2";

} // namespace

kube::Resource Namespace::resource()
{
    return kube::Resource("v1", "namespaces").metadataOnly();
}

Namespace Namespace::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    Namespace read;
    read.name = metadata["name"].text();
    read.subnamespaceOf = metadata["annotations"]["hnc.x-k8s.io/subnamespace-of"].text();
    read.managed = metadata["labels"]["hnc.x-k8s.io/included-namespace"].exists();
    read.terminating = metadata["deletionTimestamp"].exists();
    metadata["labels"].forEachMember([&read](std::string_view key, JsonView value) {
        constexpr std::string_view suffix = ".tree.hnc.x-k8s.io/depth";
        if (value.bytes() == "1" && key.ends_with(suffix))
            read.parent = QString::fromUtf8(QByteArrayView(key).chopped(suffix.size()));
    });
    return read;
}

kube::Resource Hierarchy::resource()
{
    return {hncVersion, "hierarchyconfigurations"};
}

Hierarchy Hierarchy::read(JsonView object)
{
    return {object["spec"]["parent"].text(), object["spec"]["allowCascadingDeletion"].flag(),
            object["status"]["conditions"].map([](JsonView condition) {
                return Condition{condition["type"].text(), condition["reason"].text(), condition["message"].text()};
            })};
}

kube::Resource anchorResource()
{
    return {hncVersion, "subnamespaceanchors"};
}

Target namespaceTarget(const QString &name)
{
    return {"namespace", name, {}};
}

Forest::Forest(const QMap<QString, Namespace> &namespaces, const kube::Collection<Hierarchy> &hierarchies)
{
    m_nodes.reserve(namespaces.size());
    for (const Namespace &each : namespaces) {
        Node node{each, hierarchies->value(each.name + "/hierarchy", Hierarchy{.parent = each.parent}), {}, {}};
        node.parent = node.hierarchy.parent;
        if (namespaces.contains(node.parent))
            node.shownParent = node.parent;
        m_nodes.insert(each.name, node);
    }
    cutCycles();
    for (const Namespace &each : namespaces) {
        const QString parent = m_nodes[each.name].shownParent;
        (parent.isEmpty() ? m_roots : m_nodes[parent].children).append(each.name);
    }
}

void Forest::cutCycles()
{
    QHash<QString, int> walkOf;
    walkOf.reserve(m_nodes.size());
    int walk = 0;
    for (const QString &start : m_nodes.keys()) {
        ++walk;
        QString name = start;
        for (; !name.isEmpty() && !walkOf.contains(name); name = m_nodes[name].shownParent)
            walkOf.insert(name, walk);
        // Meeting its own trail, a walk has entered a cycle.
        if (walkOf.value(name) == walk) {
            while (!name.isEmpty())
                name = std::exchange(m_nodes[name].shownParent, {});
        }
    }
}

const Forest::Node *Forest::find(const QString &name) const
{
    const auto node = m_nodes.constFind(name);
    return node == m_nodes.cend() ? nullptr : &*node;
}

QStringList Forest::subtree(const QString &name) const
{
    QStringList names;
    if (find(name))
        names.append(name);
    for (qsizetype i = 0; i < names.size(); ++i)
        names += find(names.at(i))->children;
    std::ranges::reverse(names);
    return names;
}

} // namespace tenure::hnc
