#include "Manifest.h"

#include "base/Tr.h"

namespace tenure::slurm {
namespace {

QJsonObject overlaid(QJsonObject base, const QJsonObject &changes)
{
    for (auto it = changes.begin(); it != changes.end(); ++it) {
        if (it->isNull())
            base.remove(it.key());
        else
            base[it.key()] =
                it->isObject() ? overlaid(base.value(it.key()).toObject(), it->toObject()) : QJsonValue(*it);
    }
    return base;
}

} // namespace

QJsonObject cleanManifest(const QJsonObject &object)
{
    const QJsonValue given = object["metadata"];
    QJsonObject annotations = given["annotations"].toObject();
    annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
    QJsonObject metadata{{"name", given["name"]}, {"namespace", given["namespace"]}};
    if (!annotations.isEmpty())
        metadata["annotations"] = annotations;
    if (!given["labels"].toObject().isEmpty())
        metadata["labels"] = given["labels"];

    QJsonObject clean = object;
    clean.remove("status");
    clean["metadata"] = metadata;
    return clean;
}

QJsonValue fieldOf(const QJsonValue &manifest, const QString &path)
{
    QJsonValue value = manifest;
    for (const QString &name : path.split(u'.'))
        value = std::as_const(value)[name];
    return value;
}

QJsonObject withField(QJsonObject manifest, const QString &path, const QJsonValue &value)
{
    const QString name = path.section(u'.', 0, 0);
    if (name == path)
        manifest.insert(name, value);
    else if (manifest.contains(name) || !value.isUndefined())
        manifest.insert(name, withField(manifest.value(name).toObject(), path.section(u'.', 1), value));
    return manifest;
}

const QStringList &addressFields()
{
    static const QStringList fields{"spec.slurmctld.ip", "spec.slurmctld.backupIP", "spec.slurmdbd.ip",
                                    "spec.slurmdbd.backupIP"};
    return fields;
}

QMap<QString, QString> addressesOf(const QJsonObject &manifest)
{
    QMap<QString, QString> addresses;
    for (const QString &field : addressFields()) {
        if (const QString address = fieldOf(manifest, field).toString(); !address.isEmpty())
            addresses.insert(field, address);
    }
    return addresses;
}

Result<Edit> editFromManifest(const Clusters &clusters, const QJsonObject &manifest)
{
    const QString name = fieldOf(manifest, "metadata.name").toString();
    const QString ns = fieldOf(manifest, "metadata.namespace").toString();
    if (!manifest["apiVersion"].toString().startsWith(apiGroup + u'/') || name.isEmpty() ||
        !manifest["spec"].isObject()) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("A SlurmCluster needs an apiVersion of %1, a metadata.name and a spec.").arg(apiGroup));
    }
    const Cluster live = clusters->value(clusters->contains(ns + u'/' + name) ? ns + u'/' + name : name);
    if (live.name.isEmpty())
        return Edit{clusterTarget(name), {}, overlaid({}, cleanManifest(manifest))};
    if (live.primary || (!ns.isEmpty() && ns != live.ns)) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("The name %1 is taken by the Slurm cluster in %2.").arg(name, live.ns),
                     Tr::tr("Choose another name."));
    }
    QJsonObject wanted = overlaid(live.manifest, cleanManifest(manifest));
    wanted["apiVersion"] = live.manifest["apiVersion"];
    return Edit{clusterTarget(live.name), live.manifest, wanted};
}

} // namespace tenure::slurm
