#include "Forest.h"

namespace tenure::hnc {
namespace {

constexpr auto hncVersion = "hnc.x-k8s.io/v1alpha2";
constexpr auto includedLabel = "hnc.x-k8s.io/included-namespace";
constexpr auto nameLabel = "kubernetes.io/metadata.name";
constexpr std::string_view depthSuffix = ".tree.hnc.x-k8s.io/depth";

} // namespace

Condition Condition::read(JsonView object)
{
    return {object["type"].text(), object["reason"].text(), object["message"].text()};
}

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
    read.managed = metadata["labels"][includedLabel].exists();
    read.terminating = metadata["deletionTimestamp"].exists();
    metadata["labels"].forEachMember([&read](std::string_view key, JsonView value) {
        const bool isDepth = key.ends_with(depthSuffix);
        if (isDepth && value.bytes() == "1")
            read.parent = QString::fromUtf8(QByteArrayView(key).chopped(depthSuffix.size()));
        else if (!isDepth && key != includedLabel && key != nameLabel)
            read.labels.insert(QString::fromUtf8(QByteArrayView(key)), value.text());
    });
    // They are mostly equal, and then one copy will do.
    if (read.parent == read.subnamespaceOf)
        read.parent = read.subnamespaceOf;
    return read;
}

kube::Resource Hierarchy::resource()
{
    return {hncVersion, "hierarchyconfigurations"};
}

Hierarchy Hierarchy::read(JsonView object)
{
    return {object["spec"]["parent"].text(), object["spec"]["allowCascadingDeletion"].flag(),
            object["status"]["conditions"].map(&Condition::read)};
}

std::optional<FailedAnchor> FailedAnchor::read(JsonView object)
{
    const JsonView state = object["status"]["status"];
    if (state.bytes() != "Conflict" && state.bytes() != "Forbidden")
        return std::nullopt;
    return FailedAnchor{object["metadata"]["namespace"].text(), object["metadata"]["name"].text(), state.text()};
}

QString depthLabel(const QString &ancestor)
{
    return ancestor + QLatin1StringView(depthSuffix);
}

kube::Resource anchorResource()
{
    return {hncVersion, "subnamespaceanchors"};
}

Target namespaceTarget(const QString &name)
{
    return {"namespace", name, {}};
}

bool Hierarchy::hasCondition(QStringView reason) const
{
    return std::ranges::any_of(conditions, [reason](const Condition &each) { return each.reason == reason; });
}

Forest::Forest(const QMap<QString, Namespace> &namespaces, const kube::Collection<Hierarchy> &hierarchies)
    : m_names(namespaces.keys())
{
    m_nodes.reserve(namespaces.size());
    for (const Namespace &each : namespaces) {
        Node node{each, hierarchies->value(each.name + "/hierarchy", Hierarchy{.parent = each.parent}), {}, {}};
        node.parent = node.hierarchy.parent;
        m_nodes.insert(each.name, node);
    }
    link();
}

void Forest::put(const QList<Node> &nodes)
{
    for (const Node &node : nodes) {
        if (!m_nodes.contains(node.name))
            m_names.insert(std::lower_bound(m_names.cbegin(), m_names.cend(), node.name), node.name);
        m_nodes.insert(node.name, node);
    }
    link();
}

void Forest::remove(const QString &name)
{
    m_names.removeOne(name);
    m_nodes.remove(name);
    link();
}

void Forest::link()
{
    m_roots.clear();
    for (Node &node : m_nodes) {
        node.shownParent = m_nodes.contains(node.parent) ? node.parent : QString();
        node.children.clear();
    }
    cutCycles();
    for (const QString &name : std::as_const(m_names)) {
        const QString parent = m_nodes[name].shownParent;
        (parent.isEmpty() ? m_roots : m_nodes[parent].children).append(name);
    }
}

void Forest::cutCycles()
{
    QHash<QString, int> walkOf;
    walkOf.reserve(m_nodes.size());
    int walk = 0;
    for (const QString &start : std::as_const(m_names)) {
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

QStringList Forest::lineage(const QString &name) const
{
    QStringList names;
    for (const Node *node = find(name); node; node = find(node->shownParent))
        names.append(node->name);
    return names;
}

QStringList Forest::lostWith(const QString &name) const
{
    QStringList lost{name};
    for (qsizetype i = 0; i < lost.size(); ++i) {
        for (const QString &child : find(lost.at(i))->children) {
            if (find(child)->isSubnamespace())
                lost.append(child);
        }
    }
    return lost;
}

QStringList Forest::cycleOf(const QString &name) const
{
    QStringList members;
    // Only a member of a cycle is a root although its parent exists.
    for (const Node *node = find(name); node && node->shownParent.isEmpty(); node = find(node->parent)) {
        if (node->name == name && !members.isEmpty())
            return members;
        members.append(node->name);
    }
    return {};
}

QString Forest::haltedRoot(const QString &name) const
{
    for (const Node *node = find(name); node; node = find(node->shownParent)) {
        if (node->parent != node->shownParent || node->hierarchy.hasCondition(u"IllegalParent"))
            return node->name;
    }
    return {};
}

bool Forest::allowsCascadingDeletion(const QString &name) const
{
    return std::ranges::any_of(lineage(name),
                               [this](const QString &each) { return find(each)->hierarchy.allowsCascadingDeletion; });
}

QMap<QString, QString> Forest::labelsOf(const QString &name) const
{
    QMap<QString, QString> labels = find(name)->labels;
    labels.insert(nameLabel, name);
    labels.insert(includedLabel, "true");
    int depth = 0;
    for (const QString &ancestor : lineage(name))
        labels.insert(depthLabel(ancestor), QString::number(depth++));
    return labels;
}

} // namespace tenure::hnc
