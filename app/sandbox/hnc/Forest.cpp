#include "Forest.h"

namespace tenure::sandbox {

QString quoted(const QString &name)
{
    return u'"' + name + u'"';
}

QJsonObject Condition::toJson() const
{
    return {{"type", type},
            {"reason", reason},
            {"message", message},
            {"status", "True"},
            {"lastTransitionTime", "1970-01-01T00:00:00Z"}};
}

Forest::Forest(kube::Client &client, const QString &pattern)
    : namespaces(client, {"v1", "namespaces"}), hierarchies(client, {hncVersion, "hierarchyconfigurations"}),
      anchors(client, {hncVersion, "subnamespaceanchors"}), m_pattern(u'^' + pattern + u'$')
{
    for (const Objects *objects : {&namespaces, &hierarchies, &anchors}) {
        connect(objects, &Objects::changed, this, [this] {
            m_branches.reset();
            emit changed();
        });
    }
}

void Forest::follow()
{
    for (Objects *objects : {&namespaces, &hierarchies, &anchors})
        objects->follow();
}

bool Forest::isLoaded() const
{
    return namespaces.isLoaded() && hierarchies.isLoaded() && anchors.isLoaded();
}

QString Forest::unmanagedCause() const
{
    return "(does not match the regex set by the HNC administrator: `" + m_pattern.pattern() + "`)";
}

const QMap<QString, Branch> &Forest::branches() const
{
    if (m_branches)
        return *m_branches;
    QMap<QString, Branch> &all = m_branches.emplace();
    for (const auto &[name, ns] : namespaces.all().asKeyValueRange()) {
        if (!manages(name))
            continue;
        const QJsonObject hierarchy = hierarchies.find(name, "hierarchy");
        const QString owner = annotationsOf(ns).value(subnamespaceAnnotation).toString();
        all.insert(all.cend(), name,
                   {ns, hierarchy, owner.isEmpty() ? textAt(hierarchy, "spec.parent") : owner, !owner.isEmpty()});
    }
    for (const auto &[name, branch] : all.asKeyValueRange()) {
        if (const auto parent = all.find(branch.parent); parent != all.end())
            parent->children.append(name);
    }
    for (auto key = anchors.all().keyBegin(); key != anchors.all().keyEnd(); ++key) {
        const qsizetype slash = key->indexOf(u'/');
        if (const auto parent = all.find(key->first(slash)); parent != all.end())
            parent->anchors.append(key->sliced(slash + 1));
    }
    return all;
}

QStringList Forest::ancestry(const QString &name) const
{
    QStringList names;
    const QMap<QString, Branch> &all = branches();
    for (auto branch = all.find(name); branch != all.end() && !names.contains(branch.key());
         branch = all.find(branch->parent))
        names.append(branch.key());
    return names;
}

QStringList Forest::descendants(const QString &name) const
{
    QStringList names = (*this)[name].children;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names.at(i) != name)
            names += (*this)[names.at(i)].children;
    }
    names.removeAll(name);
    return names;
}

QString Forest::haltedRoot(const QString &name) const
{
    const QStringList line = ancestry(name);
    const QString top = line.value(line.size() - 1);
    const QString beyond = (*this)[top].parent;
    if (beyond.isEmpty())
        return {};
    // Climbing stopped either at a missing parent or on coming round to where a cycle was entered.
    return contains(beyond) ? beyond : top;
}

QList<Condition> Forest::conditions(const QString &name) const
{
    QList<Condition> found;
    const Branch branch = (*this)[name];
    const auto halt = [&found](const char *reason, const QString &message) {
        found.append({"ActivitiesHalted", reason, message});
    };
    if (const QString root = haltedRoot(name); !root.isEmpty() && root != name) {
        halt("AncestorHaltActivities",
             QString("Propagation paused in %1 and its descendants due to ActivitiesHalted condition on ancestor %2")
                 .arg(quoted(name), quoted(root)));
    } else if (root == name && contains(branch.parent)) {
        QStringList cycle = ancestry(name);
        std::ranges::reverse(cycle);
        const qsizetype first = cycle.indexOf(std::ranges::min(cycle));
        cycle = cycle.sliced(first) + cycle.first(first);
        halt("InCycle", "Namespace is a member of the cycle: " + cycle.join(" <- ") + " <- " + cycle.first());
    } else if (root == name && !manages(branch.parent)) {
        halt("IllegalParent", "Parent " + quoted(branch.parent) + " is an unmanaged namespace");
    } else if (root == name) {
        halt("ParentMissing", "Parent " + quoted(branch.parent) + " does not exist");
    }
    if (branch.isSubnamespace && anchors.find(branch.parent, name).isEmpty())
        found.append(
            {"BadConfiguration", "SubnamespaceAnchorMissing", "The anchor is missing in the parent namespace"});
    return found;
}

bool Forest::allowsCascadingDeletion(const QString &name) const
{
    return std::ranges::any_of(ancestry(name), [this](const QString &ancestor) {
        return at((*this)[ancestor].hierarchy, "spec.allowCascadingDeletion").toBool();
    });
}

bool Forest::goesWithAnchor(const QString &name) const
{
    return (*this)[name].children.isEmpty() || allowsCascadingDeletion(name);
}

} // namespace tenure::sandbox
