#include "Inheritance.h"

namespace tenure::hnc {

Spread operator-(const Spread &spread, const Spread &other)
{
    Spread rest;
    for (auto it = spread.begin(); it != spread.end(); ++it) {
        if (const QStringList left = without(it.value(), toSet(other[it.key()])); !left.isEmpty())
            rest.insert(it.key(), left);
    }
    return rest;
}

Inheritance::Inheritance(const Forest &forest, const Objects &sources) : m_forest(forest), m_objects(sources)
{
    for (const Object &object : sources) {
        const Forest::Node *home = forest.find(object.ns);
        if (!home || home->children.isEmpty() || object.bar != Object::Bar::None)
            continue;
        if (const auto selector = object.exception.selector())
            m_sources[object.ns].append({object.key(), object.name, *selector});
    }
}

Spread Inheritance::copies(const QStringList &namespaces) const
{
    QStringList active = namespaces;
    active.removeIf([this](const QString &ns) { return !m_forest.haltedRoot(ns).isEmpty(); });
    return spread(active, false);
}

Spread Inheritance::clashes(const QStringList &namespaces) const
{
    return spread(namespaces, true);
}

Spread Inheritance::spread(QStringList namespaces, bool clashing) const
{
    Spread spread;
    namespaces.sort();
    for (const QString &ns : std::as_const(namespaces)) {
        const Forest::Node *node = m_forest.find(ns);
        if (!node || node->terminating)
            continue;
        QMap<QString, QString> labels;
        NameSet taken;
        // Of sources with one name, the topmost that selects the namespace wins.
        const QStringList lineage = m_forest.lineage(ns);
        for (qsizetype up = lineage.size() - 1; up > 0; --up) {
            for (const Source &source : m_sources[lineage[up]]) {
                if (labels.isEmpty() && !source.selector.isEmpty())
                    labels = m_forest.labelsOf(ns);
                if (taken.contains(source.name) || !source.selector.matches(labels))
                    continue;
                taken.insert(source.name);
                if (!clashing || m_objects.contains(ns + u'/' + source.name))
                    spread[source.key].append(ns);
            }
        }
    }
    return spread;
}

} // namespace tenure::hnc
