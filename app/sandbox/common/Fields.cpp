#include "Fields.h"

#include "base/Yaml.h"

#include <QDateTime>

namespace tenure::sandbox {
namespace {

/// Takes the first key off a path.
QLatin1String takeKey(std::string_view &path)
{
    const size_t length = std::min(path.find('.'), path.size());
    const QLatin1String key(path.cbegin(), qsizetype(length));
    path.remove_prefix(std::min(length + 1, path.size()));
    return key;
}

QJsonValue withSubstitutions(const QJsonValue &value, const Substitutions &values)
{
    if (value.isString())
        return substituted(value.toString(), values);
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(withSubstitutions(item, values));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members;
    for (const QString &key : value.toObject().keys())
        members[substituted(key, values)] = withSubstitutions(value[key], values);
    return members;
}

} // namespace

QJsonValue at(const QJsonValue &root, std::string_view path)
{
    QJsonValue value = root;
    while (!path.empty())
        value = value[takeKey(path)];
    return value;
}

QString textAt(const QJsonValue &root, std::string_view path)
{
    return at(root, path).toString();
}

QList<QJsonObject> objectsAt(const QJsonValue &root, std::string_view path)
{
    QList<QJsonObject> objects;
    const QJsonArray items = at(root, path).toArray();
    for (const auto &item : items)
        objects.append(item.toObject());
    return objects;
}

void put(QJsonObject &root, std::string_view path, const QJsonValue &value)
{
    if (at(root, path) == value)
        return;
    const QLatin1String key = takeKey(path);
    if (path.empty()) {
        root.insert(key, value);
        return;
    }
    QJsonObject inner = root.value(key).toObject();
    put(inner, path, value);
    root.insert(key, inner);
}

void putUnlessEmpty(QJsonObject &root, std::string_view path, const QJsonValue &value)
{
    const bool empty = value.toString().isEmpty() && value.toArray().isEmpty() && value.toObject().isEmpty();
    put(root, path, empty ? QJsonValue(QJsonValue::Undefined) : value);
}

QJsonArray toArray(const QList<QJsonObject> &objects)
{
    QJsonArray array;
    for (const QJsonObject &object : objects)
        array.append(object);
    return array;
}

QString nameOf(const QJsonObject &object)
{
    return textAt(object, "metadata.name");
}

QString namespaceOf(const QJsonObject &object)
{
    return textAt(object, "metadata.namespace");
}

QString versionOf(const QJsonObject &object)
{
    return textAt(object, "metadata.resourceVersion");
}

QJsonObject labelsOf(const QJsonObject &object)
{
    return at(object, "metadata.labels").toObject();
}

QJsonObject annotationsOf(const QJsonObject &object)
{
    return at(object, "metadata.annotations").toObject();
}

bool isDeleting(const QJsonObject &object)
{
    return at(object, "metadata.deletionTimestamp").isString();
}

bool hasFinalizer(const QJsonObject &object, const QString &finalizer)
{
    return at(object, "metadata.finalizers").toArray().contains(finalizer);
}

void setFinalizer(QJsonObject &object, const QString &finalizer, bool present)
{
    if (hasFinalizer(object, finalizer) == present)
        return;
    QStringList finalizers = toStringList(at(object, "metadata.finalizers"));
    if (present)
        finalizers.append(finalizer);
    else
        finalizers.removeAll(finalizer);
    putUnlessEmpty(object, "metadata.finalizers", QJsonArray::fromStringList(finalizers));
}

QJsonObject newObject(const QString &apiVersion, const QString &kind, const QString &ns, const QString &name)
{
    QJsonObject object{{"apiVersion", apiVersion}, {"kind", kind}};
    put(object, "metadata.name", name);
    putUnlessEmpty(object, "metadata.namespace", ns);
    return object;
}

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

QString substituted(QString text, const Substitutions &values)
{
    for (const auto &[name, value] : values.asKeyValueRange())
        text.replace("${" + name + u'}', value);
    return text;
}

QList<QJsonObject> manifests(const QString &yaml, const Substitutions &values)
{
    const auto documents = parseYaml(yaml);
    if (!documents)
        qFatal("A built-in manifest is broken: %s", qPrintable(documents.error().text()));
    QList<QJsonObject> objects;
    for (const YamlDocument &document : *documents)
        objects.append(withSubstitutions(document.value, values).toObject());
    return objects;
}

QJsonObject manifest(const QString &yaml, const Substitutions &values)
{
    return manifests(yaml, values).constFirst();
}

QJsonObject definition(const QString &group, const QString &kind, const QString &scope,
                       const QMap<QString, QJsonObject> &schemas, bool statusSubresource)
{
    QJsonArray versions;
    for (const auto &[name, schema] : schemas.asKeyValueRange()) {
        QJsonObject version{{"name", name}, {"served", true}, {"storage", name == schemas.lastKey()}};
        put(version, "schema.openAPIV3Schema", schema);
        if (statusSubresource)
            put(version, "subresources.status", QJsonObject());
        versions.append(version);
    }
    QJsonObject object =
        newObject("apiextensions.k8s.io/v1", "CustomResourceDefinition", {}, pluralOf(kind) + u'.' + group);
    object["spec"] = QJsonObject{{"group", group},
                                 {"scope", scope},
                                 {"names", QJsonObject{{"kind", kind}, {"plural", pluralOf(kind)}}},
                                 {"versions", versions}};
    return object;
}

QString pluralOf(const QString &kind)
{
    return kind.toLower() + (kind.endsWith(u's') ? "es" : "s");
}

} // namespace tenure::sandbox
