#include "SlurmCommands.h"

#include "Apply.h"
#include "base/Tr.h"
#include "slurm/DirectEdits.h"

#include <QFileInfo>

namespace tenure::cli {
namespace {

Result<slurm::Cluster> namedCluster(const Invocation &invocation)
{
    const slurm::Clusters &clusters = invocation.snapshot().slurm;
    const QString name = invocation.arguments().first();
    if (clusters->contains(name))
        return clusters.value[name];
    return Error(Error::Kind::Invalid, Tr::tr("There is no Slurm cluster %1.").arg(name),
                 clusters->isEmpty() ? QString() : Tr::tr("The site has %1.").arg(listed(clusters->keys(), 12)));
}

Problem unreadableSlurmFile(const QString &path, const Error &error)
{
    return {.code = "slurm.unreadable", .message = error.text(), .place = {.file = QFileInfo(path).fileName()}};
}

/// Rolls out a cluster with these files. `request` is for its rolloutTarget().
Task<Exit> rollOut(Invocation &invocation, slurm::Files files, QJsonObject request)
{
    const QString directEdits = invocation.options().value("direct-edits");
    if (!directEdits.isEmpty() && directEdits != "carry" && directEdits != "overwrite")
        co_return invocation.usage(Tr::tr("--direct-edits takes carry or overwrite."));
    if (const Status connected = co_await invocation.connect(site::partsForPlans, site::Part::Slurm); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto cluster = namedCluster(invocation);
    if (!cluster)
        co_return invocation.fail(cluster.error());

    site::Draft &draft = invocation.draft();
    for (const auto &[name, text] : files.asKeyValueRange())
        draft.set(slurm::fileTarget(cluster->name, name), text);
    if (draft.isEmpty())
        draft.set(slurm::rolloutTarget(cluster->name), request);
    if (!directEdits.isEmpty()) {
        const slurm::Survey survey = co_await invocation.site().survey(cluster->name);
        if (!slurm::directlyEditedFiles(*cluster, survey, slurm::editedFiles(*cluster, draft.edits())).isEmpty()) {
            const Fix fix = directEdits == "carry" ? slurm::carryFix(*cluster) : slurm::overwriteFix(*cluster);
            if (const Status applied = draft.apply(fix); !applied) {
                co_return invocation.fail({Error::Kind::Conflict, Tr::tr("The direct edits clash with yours."),
                                           Tr::tr("Merge them into your file.")});
            }
        }
    }
    co_return co_await applyDraft(invocation);
}

} // namespace

Task<Exit> printSlurmFile(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect(site::Part::Slurm, site::Part::Slurm); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto cluster = namedCluster(invocation);
    if (!cluster)
        co_return invocation.fail(cluster.error());
    const QString name = invocation.arguments().value(1, slurm::mainFile);
    if (!cluster->files.contains(name)) {
        co_return invocation.fail({Error::Kind::Invalid,
                                   Tr::tr("Slurm cluster %1 has no file %2.").arg(cluster->name, name),
                                   Tr::tr("It has %1.").arg(listed(cluster->files.keys(), 12))});
    }
    const QString text = cluster->files[name];
    co_return invocation.print({{"cluster", cluster->name}, {"file", name}, {"text", text}}, text);
}

Task<Exit> putSlurmFiles(Invocation &invocation)
{
    slurm::Files files;
    for (const QString &path : invocation.arguments().sliced(1)) {
        const QString name = QFileInfo(path).fileName();
        const auto text = slurm::readConfigFile(path);
        if (!text)
            co_return invocation.report({unreadableSlurmFile(path, text.error())});
        if (files.contains(name))
            co_return invocation.usage(Tr::tr("Two of the files are named %1.").arg(name));
        files.insert(name, *text);
    }
    const QJsonObject request{{"ifNeeded", true}};
    co_return co_await rollOut(invocation, files, request);
}

Task<Exit> regenerateSlurm(Invocation &invocation)
{
    return rollOut(invocation, {}, {});
}

Task<Exit> checkSlurmFile(Invocation &invocation)
{
    const QString asked = invocation.options().value("release");
    slurm::Environment environment;
    environment.release = asked.isEmpty() ? slurm::Release::described().constFirst() : slurm::Release::parse(asked);
    if (!environment.release.isKnown())
        co_return invocation.usage(Tr::tr("--release takes a release of Slurm, such as 23.11."));
    if (invocation.options().isSet("template"))
        environment.generated.emplace();

    const QString path = invocation.arguments().first();
    const auto folder = slurm::ConfigFolder::read(path);
    if (!folder)
        co_return invocation.report({unreadableSlurmFile(path, folder.error())});
    environment.entry = folder->entry;
    co_return invocation.report(slurm::Config::of(folder->files, environment).problems());
}

} // namespace tenure::cli
