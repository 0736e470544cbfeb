#include "FileSteps.h"

#include "ConfigMap.h"
#include "base/Tr.h"
#include "change/Script.h"
#include "slurmconf/Rewrite.h"
#include "slurmconf/Secrets.h"

namespace tenure::slurm {
namespace {

QString digestOfFile(const Files &files, const QString &name)
{
    return files.contains(name) ? digestOf({{name, files[name]}}) : QString();
}

/// The files that differ, as a merge patch with tokens for the passwords that stay.
QJsonObject differences(const Files &before, const Files &after)
{
    QJsonObject data;
    for (const QString &name : fileNames(before, after)) {
        if (!after.contains(name))
            data[name] = QJsonValue();
        else if (!before.contains(name) || before[name] != after[name])
            data[name] = concealed(after[name], before.value(name));
    }
    return data;
}

/// The part of such a patch that `files` lacks, with its passwords.
QJsonObject outstanding(const QJsonObject &data, const Files &files)
{
    QJsonObject patch;
    for (auto it = data.begin(); it != data.end(); ++it) {
        const QString text = revealed(it->toString(), files.value(it.key()));
        if (it->isNull() && files.contains(it.key()))
            patch[it.key()] = QJsonValue();
        else if (it->isString() && (!files.contains(it.key()) || files[it.key()] != text))
            patch[it.key()] = text;
    }
    return patch;
}

/// What a step would still write.
struct MapWrite {
    ConfigMap map;
    QJsonObject data;
    QJsonObject notes;
};

using PrepareWrite = Task<Result<MapWrite>> (*)(kube::Client &, Context &);

QJsonObject missingNote(const ConfigMap &map, const QString &note, const QString &value)
{
    return map.notes.value(note) == value ? QJsonObject() : QJsonObject{{note, value}};
}

Error editedMeanwhile(const QString &sentence)
{
    return {Error::Kind::Conflict, sentence, Tr::tr("Review the change again.")};
}

Task<Result<MapWrite>> prepareFiles(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const ObjectName name = location.edited();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    const MapWrite write{*map, outstanding(context.arguments.value("data").toObject(), map->files),
                         missingNote(*map, rolloutNote, context.text("rollout"))};
    for (const QString &file : write.data.keys()) {
        if (digestOfFile(map->files, file) != context.arguments.value("before")[file].toString())
            co_return editedMeanwhile(
                Tr::tr("Someone has changed %1 in ConfigMap %2 since the review.").arg(file, name.key()));
    }
    if (context.arguments.contains("generated") && !context.performed &&
        !(write.data.isEmpty() && write.notes.isEmpty())) {
        const ObjectName generatedName = location.generated();
        const auto generated = co_await ConfigMap::fetch(client, generatedName);
        if (generated && digestOf(generated->files) != context.text("generated"))
            co_return editedMeanwhile(
                Tr::tr("Someone has changed the generated files in ConfigMap %1 since the review.")
                    .arg(generatedName.key()));
    }
    co_return write;
}

Task<Result<MapWrite>> prepareRestoration(kube::Client &client, Context &context)
{
    const ObjectName name = locationIn(context.arguments).generated();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    QJsonObject data = context.arguments.value("data").toObject();
    for (auto file = map->files.keyBegin(); file != map->files.keyEnd(); ++file) {
        if (!data.contains(*file))
            data[*file] = QJsonValue();
    }
    // The mark makes the map newer than its templates, so that any direct edits in it are found again.
    co_return MapWrite{*map, outstanding(data, map->files), missingNote(*map, markNote, context.mark)};
}

Task<Result<MapWrite>> prepareFaults(kube::Client &client, Context &context)
{
    const ObjectName name = locationIn(context.arguments).edited();
    const auto map = co_await ConfigMap::fetch(client, name);
    if (!map)
        co_return map.error();
    const QString faults = QString::fromUtf8(compactJson(context.arguments.value("faults").toObject()));
    co_return MapWrite{*map, {}, missingNote(*map, faultsNote, faults)};
}

Task<Result<MapWrite>> prepareVnis(kube::Client &client, Context &context)
{
    const Location location = locationIn(context.arguments);
    const ObjectName templates = location.templates();
    const ObjectName generated = location.generated();
    auto map = co_await ConfigMap::fetch(client, templates);
    if (map.failedWith(Error::Kind::NotFound))
        map = co_await ConfigMap::fetch(client, generated);
    if (!map)
        co_return map.error();
    const Files wanted = withOption(map->files, "SwitchParameters", "vnis", context.text("vnis"));
    co_return MapWrite{*map, outstanding(differences(map->files, wanted), map->files), {}};
}

Seen observeWrite(PrepareWrite prepare, kube::Client &client, Context &context)
{
    const auto write = co_await prepare(client, context);
    if (!write)
        co_return write.error();
    if (write->data.isEmpty() && write->notes.isEmpty())
        co_return Observation::done(Tr::tr("ConfigMap %1 holds it.").arg(write->map.meta.key()));
    co_return Observation::toDo();
}

Task<Status> performWrite(PrepareWrite prepare, kube::Client &client, Context &context)
{
    const auto write = co_await prepare(client, context);
    if (!write)
        co_return write.error();
    co_return co_await write->map.patch(client, write->data, write->notes);
}

QStringList patchCommands(const ObjectName &map, const QJsonObject &arguments)
{
    const QString patch = QString::fromUtf8(compactJson({{"data", arguments["data"]}}));
    return {change::shellLine({"kubectl", "patch", "configmap", "-n", map.ns, map.name, "--type=merge", "-p", patch})};
}

} // namespace

Step writeStep(const Location &location, const Files &before, const Files &after, const QString &rollout,
               const std::optional<Files> &generated)
{
    const QJsonObject data = differences(before, after);
    QJsonObject digests;
    QList<change::Diff> diffs;
    for (const QString &name : data.keys()) {
        const QString old = before.value(name);
        digests[name] = digestOfFile(before, name);
        diffs.append({name, redacted(old, old), redacted(after.value(name), old)});
    }
    QJsonObject arguments{{"data", data}, {"before", digests}, {"rollout", rollout}};
    if (generated)
        arguments["generated"] = digestOf(*generated);
    const QString map = location.edited().name;
    Step step = clusterStep("slurm.write", location,
                            data.isEmpty() ? Tr::tr("Note the rollout on ConfigMap %1").arg(map)
                                           : Tr::tr("Update ConfigMap %1").arg(map),
                            arguments);
    step.diffs = diffs;
    return step;
}

Step restoreGeneratedStep(const Location &location, const Files &files, const Files &likely)
{
    QJsonObject data;
    for (const auto &[name, text] : files.asKeyValueRange())
        data[name] = concealed(text, likely.value(name));
    return clusterStep("slurm.restore", location,
                       Tr::tr("Put the last working files back into ConfigMap %1").arg(location.generated().name),
                       {{"data", data}});
}

Step noteFaultsStep(const Location &location, const QMap<QString, QString> &faults)
{
    QJsonObject reasons;
    for (const auto &[node, reason] : faults.asKeyValueRange())
        reasons[node] = reason;
    return clusterStep(
        "slurm.note-faults", location,
        Tr::tr("Note that %1 must stay drained in Slurm cluster %2").arg(foldHostList(faults.keys()), location.name),
        {{"faults", reasons}});
}

Step setVnisStep(const Location &location, const QString &range)
{
    return clusterStep("slurm.set-vnis", location,
                       Tr::tr("Give Slurm cluster %1 the VNIs %2").arg(location.name, range), {{"vnis", range}});
}

void registerFileSteps(change::Runner &runner, kube::Client &client)
{
    const auto handler = [&client](PrepareWrite prepare) {
        return change::Handler{.observe = std::bind_front(observeWrite, prepare, std::ref(client)),
                               .perform = std::bind_front(performWrite, prepare, std::ref(client))};
    };
    change::Handler write = handler(prepareFiles);
    write.commands = [](const QJsonObject &arguments) {
        return patchCommands(locationIn(arguments).edited(), arguments);
    };
    runner.setHandler("slurm.write", write);
    change::Handler restore = handler(prepareRestoration);
    restore.commands = [](const QJsonObject &arguments) {
        return patchCommands(locationIn(arguments).generated(), arguments);
    };
    runner.setHandler("slurm.restore", restore);
    runner.setHandler("slurm.note-faults", handler(prepareFaults));
    runner.setHandler("slurm.set-vnis", handler(prepareVnis));
}

} // namespace tenure::slurm
