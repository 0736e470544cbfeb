#include "Manifest.h"

#include "base/Xname.h"

#include <QRegularExpression>

namespace tenure::tapms {
namespace {

/// "a[0].b" as "spec", "a", "0", "b".
QStringList segmentsOf(const QString &path)
{
    static const QRegularExpression separators(R"([.\[\]]+)");
    return ("spec." + path).split(separators, Qt::SkipEmptyParts);
}

QJsonValue replaced(const QJsonValue &parent, const QStringList &segments, const QJsonValue &value)
{
    if (segments.isEmpty())
        return value.isUndefined() ? QJsonValue() : value;
    bool isIndex = false;
    const int index = segments.first().toInt(&isIndex);
    const QJsonValue child = replaced(isIndex ? parent[index] : parent[segments.first()], segments.sliced(1), value);
    if (isIndex) {
        QJsonArray list = parent.toArray();
        if (index < list.size())
            list.removeAt(index);
        if (!child.isNull())
            list.insert(std::min<qsizetype>(index, list.size()), child);
        return list;
    }
    QJsonObject object = parent.toObject();
    object.insert(segments.first(), child.isNull() ? QJsonValue(QJsonValue::Undefined) : child);
    return object;
}

} // namespace

Manifest Manifest::ofObject(const QJsonObject &object)
{
    QJsonObject spec = object["spec"].toObject();
    spec.remove("state");
    QJsonObject metadata;
    for (const char *key : {"labels", "annotations"}) {
        QJsonObject entries = object["metadata"][key].toObject();
        entries.remove("kubectl.kubernetes.io/last-applied-configuration");
        if (!entries.isEmpty())
            metadata[key] = entries;
    }
    QJsonObject json{{"spec", spec}};
    if (!metadata.isEmpty())
        json["metadata"] = metadata;
    return Manifest(json);
}

Spec Manifest::spec() const
{
    return Spec::read(JsonText::of(m_json).root()["spec"]);
}

QJsonObject Manifest::object(const QString &name, const QString &apiVersion) const
{
    QJsonObject metadata = m_json["metadata"].toObject();
    metadata["name"] = name;
    metadata["namespace"] = "tenants";
    return {{"apiVersion", apiVersion}, {"kind", "Tenant"}, {"metadata", metadata}, {"spec", m_json["spec"]}};
}

Manifest Manifest::with(const QString &path, const QJsonValue &value) const
{
    return Manifest(replaced(m_json, segmentsOf(path), value));
}

Manifest Manifest::withList(const QString &path, const QStringList &texts) const
{
    return with(path, QJsonArray::fromStringList(texts));
}

Manifest Manifest::withAnnotation(const QString &key, const QString &value) const
{
    return Manifest(replaced(m_json, {"metadata", "annotations", key}, value));
}

QJsonValue Manifest::at(const QString &path) const
{
    QJsonValue value = m_json;
    for (const QString &segment : segmentsOf(path))
        value = value.isArray() ? std::as_const(value)[segment.toInt()] : std::as_const(value)[segment];
    return value;
}

Manifest Manifest::withNodes(const QString &type, const QStringList &xnames) const
{
    const Spec now = spec();
    if (const Resource *resource = now.resource(type)) {
        return withList(resourcePath(resource - now.resources.data(), "xnames"),
                        resource->xnames + without(xnames, toSet(resource->xnames)));
    }
    const Resource model = now.resources.value(0, {.exclusive = true});
    return with(resourcePath(now.resources.size()),
                QJsonObject{{"type", type},
                            {"xnames", QJsonArray::fromStringList(xnames)},
                            {"hsmgrouplabel", model.groupLabel.isEmpty() ? labelFor(now.tenantName) : model.groupLabel},
                            {"enforceexclusivehsmgroups", model.exclusive}});
}

Manifest Manifest::withoutNodes(const NameSet &leaving) const
{
    const Spec now = spec();
    Manifest edited = *this;
    for (qsizetype i = 0; i < now.resources.size(); ++i) {
        const QStringList kept = without(now.resources[i].xnames, leaving);
        if (kept.size() != now.resources[i].xnames.size())
            edited = edited.withList(resourcePath(i, "xnames"), kept);
    }
    return edited;
}

Manifest Manifest::copiedAs(const QString &name, const QStringList &children, const QString &groupLabel) const
{
    Manifest copy =
        Manifest(QJsonObject{{"spec", m_json["spec"]}}).with("tenantname", name).withList("childnamespaces", children);
    const QList<Resource> resources = spec().resources;
    for (qsizetype i = 0; i < resources.size(); ++i) {
        const bool hasOwnGroup = resources[i].groupLabel != resources.first().groupLabel;
        copy = copy.withList(resourcePath(i, "xnames"), {})
                   .with(resourcePath(i, "hsmgrouplabel"),
                         hasOwnGroup ? groupLabel + u'-' + resources[i].type : groupLabel)
                   .with(resourcePath(i, "hsmpartitionname"), {});
    }
    return copy;
}

Manifest Manifest::withKms(bool enabled) const
{
    const Kms kms = spec().kms;
    Manifest edited = with("tenantkms.enablekms", enabled);
    if (enabled && kms.keyName.isEmpty())
        edited = edited.with("tenantkms.keyname", "key1");
    if (enabled && kms.keyType.isEmpty())
        edited = edited.with("tenantkms.keytype", "rsa-3072");
    return edited;
}

Target tenantTarget(const QString &name)
{
    return {"tenant", name, {}};
}

QString resourcePath(qsizetype index, const QString &field)
{
    const QString path = QString("tenantresources[%1]").arg(index);
    return field.isEmpty() ? path : path + u'.' + field;
}

QString labelFor(const QString &tenantName)
{
    return (tenantName.contains(u'-') ? tenantName.section(u'-', 1) : tenantName).toLower();
}

} // namespace tenure::tapms
