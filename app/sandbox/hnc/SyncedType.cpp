#include "SyncedType.h"

namespace tenure::sandbox {
namespace {

bool hasFinalizers(const QJsonObject &object)
{
    return !at(object, "metadata.finalizers").toArray().isEmpty();
}

/// Kubernetes makes these in every namespace by itself.
bool isNeverCopied(const ApiType &type, const QJsonObject &object)
{
    return (type.kind == "ConfigMap" && nameOf(object) == "kube-root-ca.crt") ||
           (type.kind == "Secret" && object["type"] == "kubernetes.io/service-account-token");
}

QJsonObject withoutHncKeys(QJsonObject map)
{
    for (const QString &key : map.keys()) {
        if (key.startsWith(hncGroup) || map.value(key) == hncGroup)
            map.remove(key);
    }
    return map;
}

/// The essence of a source, marked as a copy of it.
QJsonObject copyOf(const QJsonObject &source, const QString &origin)
{
    QJsonObject copy = essenceOf(source);
    QJsonObject labels = labelsOf(copy);
    labels[inheritedLabel] = origin;
    labels["app.kubernetes.io/managed-by"] = hncGroup;
    put(copy, "metadata.labels", labels);
    return copy;
}

} // namespace

QString inheritedFrom(const QJsonObject &object)
{
    return labelsOf(object).value(inheritedLabel).toString();
}

QJsonObject essenceOf(const QJsonObject &object)
{
    QJsonObject essence = object;
    for (const char *key : {"apiVersion", "kind", "metadata", "status"})
        essence.remove(key);
    put(essence, "metadata.name", nameOf(object));
    putUnlessEmpty(essence, "metadata.labels", withoutHncKeys(labelsOf(object)));
    putUnlessEmpty(essence, "metadata.annotations", withoutHncKeys(annotationsOf(object)));
    return essence;
}

SyncedType::SyncedType(kube::Client &client, const ApiType &apiType)
    : type(apiType), objects(client, {apiType.apiVersion(), apiType.plural})
{
    objects.follow();
}

QHash<QString, SyncedType::SourcesByName> SyncedType::sourcesByNamespace() const
{
    QHash<QString, SourcesByName> sources;
    for (const QJsonObject &object : objects.all()) {
        if (!inheritedFrom(object).isEmpty() || hasFinalizers(object) || isNeverCopied(type, object))
            continue;
        if (const Result<Exceptions> exceptions = Exceptions::of(object))
            sources[namespaceOf(object)].insert(nameOf(object), {copyOf(object, namespaceOf(object)), *exceptions});
    }
    return sources;
}

QList<Write> SyncedType::writes(const Forest &forest)
{
    QList<Write> found;
    if (mode == "Ignore" || objects.all().isEmpty())
        return found;
    const auto sources = mode == "Propagate" ? sourcesByNamespace() : QHash<QString, SourcesByName>();
    for (const auto &[ns, branch] : forest.branches().asKeyValueRange()) {
        if (isDeleting(branch.ns) || !forest.haltedRoot(ns).isEmpty())
            continue;
        // Later entries replace earlier ones, so the highest ancestor wins.
        QMap<QString, QJsonObject> copies;
        for (const QString &ancestor : forest.ancestry(ns).mid(1)) {
            for (const Source &source : sources.value(ancestor)) {
                if (source.exceptions.reach(labelsOf(branch.ns)))
                    copies.insert(nameOf(source.copy), source.copy);
            }
        }
        for (const QJsonObject &object : objects.in(ns)) {
            if (!inheritedFrom(object).isEmpty() && !copies.contains(nameOf(object)) && !isDeleting(object))
                found.append({&objects, "DELETE", object});
        }
        for (QJsonObject copy : std::as_const(copies)) {
            const QJsonObject current = objects.find(ns, nameOf(copy));
            if (copyOf(current, inheritedFrom(current)) == copy)
                continue;
            copy["apiVersion"] = type.apiVersion();
            copy["kind"] = type.kind;
            put(copy, "metadata.namespace", ns);
            putUnlessEmpty(copy, "metadata.resourceVersion", versionOf(current));
            addChange(found, objects, current, copy);
        }
    }
    return found;
}

QList<Clash> SyncedType::clashes(const Forest &forest, const QStringList &targets, const QStringList &sources) const
{
    QList<Clash> found;
    const auto all = sourcesByNamespace();
    for (const QString &target : targets) {
        if (!all.contains(target))
            continue;
        for (const QString &ancestor : sources.isEmpty() ? forest.ancestry(target).mid(1) : sources) {
            for (const Source &source : all.value(ancestor)) {
                if (all[target].contains(nameOf(source.copy)) && source.exceptions.reach(labelsOf(forest[target].ns)))
                    found.append({nameOf(source.copy), ancestor, target});
            }
        }
    }
    return found;
}

QList<QJsonObject> SyncedType::blockedSources(const Forest &forest) const
{
    QList<QJsonObject> blocked;
    for (const QJsonObject &object : objects.all()) {
        if (mode == "Propagate" && hasFinalizers(object) && inheritedFrom(object).isEmpty() &&
            forest.contains(namespaceOf(object)))
            blocked.append(object);
    }
    return blocked;
}

QJsonObject SyncedType::status(const Forest &forest) const
{
    int sources = 0;
    int copies = 0;
    for (const QJsonObject &object : objects.all()) {
        if (forest.contains(namespaceOf(object)))
            ++(inheritedFrom(object).isEmpty() ? sources : copies);
    }
    QJsonObject entry{{"version", type.version}, {"mode", mode}};
    if (mode != "Ignore")
        entry["numPropagatedObjects"] = copies;
    if (mode == "Propagate")
        entry["numSourceObjects"] = sources;
    return entry;
}

} // namespace tenure::sandbox
