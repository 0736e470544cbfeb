#include "Cluster.h"

#include "LocalTarget.h"
#include "base/Tr.h"

namespace tenure::slurm {

Location Cluster::location() const
{
    return {manifest.value("metadata")["name"].toString(name), ns, primary, layout == Layout::Templates};
}

Environment Cluster::environment() const
{
    return {release, fileTarget(name, {}), layout == Layout::Templates ? std::optional(generated) : std::nullopt};
}

Target fileTarget(const QString &cluster, const QString &file)
{
    return {"slurm-file", cluster, file};
}

Target clusterTarget(const QString &cluster)
{
    return {"slurm-cluster", cluster, {}};
}

Target rolloutTarget(const QString &cluster)
{
    return {"slurm-rollout", cluster, {}};
}

Target setupTarget(const QString &cluster)
{
    return {"slurm-setup", cluster, {}};
}

Files editedFiles(const Cluster &cluster, const QList<Edit> &edits)
{
    Files files = cluster.files;
    for (const Edit &edit : edits) {
        if (edit.target != fileTarget(cluster.name, edit.target.part))
            continue;
        if (edit.after.isString())
            files.insert(edit.target.part, edit.after.toString());
        else
            files.remove(edit.target.part);
    }
    return files;
}

QList<Edit> fileEdits(const QString &cluster, const Files &before, const Files &after)
{
    const auto valueIn = [](const Files &files, const QString &name) {
        return files.contains(name) ? QJsonValue(files[name]) : QJsonValue();
    };

    QList<Edit> edits;
    for (const QString &name : fileNames(before, after)) {
        if (before.contains(name) != after.contains(name) || before[name] != after[name])
            edits.append({fileTarget(cluster, name), valueIn(before, name), valueIn(after, name)});
    }
    return edits;
}

QString describe(const Edit &edit)
{
    const QString &name = edit.target.name;
    if (edit.target == rolloutTarget(name))
        return Tr::tr("roll out Slurm cluster %1").arg(name);
    if (edit.target == setupTarget(name))
        return Tr::tr("ready %1 for work").arg(name);
    if (edit.target != clusterTarget(name))
        return Tr::tr("edit %1 of %2").arg(edit.target.part, name);
    if (!edit.after.isObject())
        return Tr::tr("delete Slurm cluster %1").arg(name);
    return (edit.before.isObject() ? Tr::tr("edit Slurm cluster %1") : Tr::tr("create Slurm cluster %1")).arg(name);
}

bool isSlurmTarget(const Target &target)
{
    return target.kind.startsWith("slurm-") && !isLocalTarget(target);
}

QJsonValue currentValue(const Clusters &clusters, const Target &target)
{
    const auto cluster = clusters->constFind(target.name);
    if (cluster == clusters->cend())
        return {};
    if (target == clusterTarget(target.name) && !cluster->primary)
        return cluster->manifest;
    if (target == fileTarget(target.name, target.part) && cluster->files.contains(target.part))
        return cluster->files[target.part];
    return {};
}

} // namespace tenure::slurm
