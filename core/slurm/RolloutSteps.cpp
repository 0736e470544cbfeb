#include "Rollout.h"

#include "FileSteps.h"
#include "JobSteps.h"
#include "LoadSteps.h"
#include "NodeSteps.h"
#include "base/Tr.h"
#include "change/Restoring.h"
#include "slurmconf/Restart.h"
#include "slurmconf/Secrets.h"
#include "slurmconf/Template.h"

namespace tenure::slurm {
namespace {

/// The files without nodes that have left, in a form that slurmctld still starts with.
Files withoutDeparted(const Files &files, const QSet<QString> &departed, Dialect dialect, bool noneLeft)
{
    const Files rest = withoutMentions(withoutNodes(files, departed, dialect), departed, dialect);
    return noneLeft ? withStandInNode(rest) : rest;
}

} // namespace

bool Rollout::isNeeded() const
{
    if (m_files != m_cluster.files || !m_cluster.unfinished.isEmpty() || !whyRestart().isEmpty())
        return true;
    return (m_request && !m_request->value("ifNeeded").toBool()) || m_config.nodeNames() != m_old.nodeNames() ||
           (hasTemplates() && m_cluster.generated.isEmpty());
}

QStringList Rollout::gainedNodes() const
{
    QSet<QString> gained;
    for (const Partition &partition : m_config.partitions) {
        for (const QString &name : partition.nodes) {
            const QString state =
                m_config.nodeLines.value(m_config.nodeIndex.value(name)).settings.value("State").toUpper();
            const bool isHidden = state == "FUTURE" || state == "CLOUD";
            if (!isHidden && (m_arriving.contains(name) || !m_old.nodeIndex.contains(name)))
                gained.insert(name);
        }
    }
    return gained.values();
}

QString Rollout::whyRestart() const
{
    if (m_survey && m_survey->error)
        return Tr::tr("The controller does not answer. %1").arg(m_survey->error->summary);
    const Release release = m_cluster.release;
    if (const QString reason = restartReason(m_old, m_config, release); !reason.isEmpty())
        return reason;
    if (m_cluster.unfinished == "restart")
        return Tr::tr("An earlier rollout that needed a restart did not finish.");
    if (release.isAtLeast(reconfiguresNodes))
        return {};
    if (isRegeneration())
        return Tr::tr("The nodes may have changed, which only a restart tells Slurm before 24.11.");
    if (m_survey) {
        const auto isListed = [this](const QString &name) { return m_survey->nodes.contains(name); };
        if (std::ranges::any_of(m_leaving, isListed) || !std::ranges::all_of(gainedNodes(), isListed))
            return Tr::tr("The controller still has its old nodes, which only a restart changes before Slurm 24.11.");
    }
    return {};
}

QStringList Rollout::jobLosses() const
{
    if (!m_survey)
        return {};
    QSet<QString> partitions;
    for (const Partition &partition : m_config.partitions)
        partitions.insert(partition.name);
    const auto isRemovedPartition = [&](const QString &name) { return !partitions.contains(name); };
    const auto isRemovedNode = [this](const QString &name) {
        return !m_config.nodeIndex.contains(name) && (m_config.reading.complete || m_leaving.contains(name));
    };
    const bool forgets = m_old.globals.value("StateSaveLocation") != m_config.globals.value("StateSaveLocation") &&
                         !m_config.globals.value("StateSaveLocation").contains(placeholderMask);
    QStringList titles;
    for (const Survey::Job &job : m_survey->jobs) {
        if (std::ranges::any_of(job.nodes, [this](const QString &name) { return m_drained.contains(name); }))
            continue;
        if (forgets || std::ranges::any_of(job.nodes, isRemovedNode) ||
            (m_config.reading.complete && std::ranges::all_of(job.partition.split(u','), isRemovedPartition)))
            titles.append(job.title());
    }
    if (titles.isEmpty())
        return {};
    return {Tr::tr("Kills %n job(s) in Slurm cluster %1, whose partition, nodes or saved state go away: %2.", nullptr,
                   int(titles.size()))
                .arg(m_cluster.name, listed(titles, 20))};
}

QList<Step> Rollout::rollBack(bool wasLoaded) const
{
    const Location location = m_cluster.location();
    // The primary gives nodes up before their tenant takes them, so they have not left it yet.
    const QSet<QString> departed = m_cluster.primary ? QSet<QString>() : m_leaving & m_cluster.nodes;
    const bool noneLeft = !departed.isEmpty() && departed.contains(m_old.nodeNames());
    const bool restarts = wasLoaded || !departed.isEmpty();

    QList<Step> steps;
    const Files files = withoutDeparted(m_cluster.files, departed, dialect(), noneLeft);
    if (files != m_files) {
        steps.append(writeStep(location, m_files, files, "restart"));
        steps.last().sentence = Tr::tr("Put the last working files back into ConfigMap %1").arg(location.edited().name);
    }
    if (hasTemplates() && !m_cluster.generated.isEmpty()) {
        steps.append(restoreGeneratedStep(
            location, withoutDeparted(m_cluster.generated, departed, Dialect::Plain, noneLeft), m_files));
    }
    if (restarts)
        steps.append(restartStep(location));
    steps.append(verifyStep(location, {}, departed.values(), true));
    return steps;
}

QList<Step> Rollout::steps(const QMap<QString, QString> &faults) const
{
    const Location location = m_cluster.location();
    QMap<QString, QStringList> faulty;
    for (const auto &[node, reason] : faults.asKeyValueRange()) {
        if (m_config.nodeIndex.contains(node))
            faulty[reason].append(node);
    }
    if (!isNeeded() && faulty.isEmpty())
        return {};

    const QString restartBecause = whyRestart();
    const bool restarts = !restartBecause.isEmpty();
    const QStringList gained = gainedNodes();
    const QStringList lost = ((m_old.nodeNames() | m_leaving) - m_config.nodeNames()).values();
    const QStringList surelyLost = m_config.reading.complete ? lost : m_leaving.values();
    const auto reviewed = hasTemplates() ? std::optional(m_cluster.generated) : std::nullopt;

    QList<Step> preparing;
    if (hasTemplates()) {
        preparing.append(generateStep(location, reviewed));
        const QString before = m_cluster.generated.value(mainFile);
        if (m_blocks.value(mainFile) != before) {
            preparing.last().diffs.append({Tr::tr("%1 (the nodes expected from the Job)").arg(mainFile),
                                           redacted(before, before), redacted(m_blocks.value(mainFile), before)});
        }
        if (!m_overwritten.isEmpty())
            preparing.last().losses.append(
                Tr::tr("Overwrites what was edited directly in %1.").arg(listed(m_overwritten)));
        preparing.append(
            checkGeneratedStep(location, {m_cluster.release, gained, surelyLost, m_excused,
                                          restarts ? QString() : restartDigest(m_old, m_cluster.release)}));
    }
    QList<Step> loading =
        restarts ? QList{restartStep(location)} : QList{awaitFilesStep(location), reconfigureStep(location)};
    loading.last().reason =
        restarts ? Tr::tr("%1 Running jobs go on.").arg(restartBecause)
                 : Tr::tr("Nothing here needs a restart. Changes made to partitions with scontrol are lost.");
    loading.last().losses = jobLosses();
    for (const auto &[reason, nodes] : faulty.asKeyValueRange())
        loading.append(keepDrainedStep(location, nodes, reason));
    loading.append(verifyStep(location, gained, surelyLost));

    const Step write = writeStep(location, m_cluster.files, m_files, restarts ? "restart" : "reconfigure", reviewed);
    QList<Step> early = rollBack(false);
    QList<Step> late = rollBack(true);
    // Nodes that have left stay out of the files that come back.
    if (m_cluster.primary || !m_leaving.intersects(m_cluster.nodes)) {
        early = change::takingBack(early, QList{write} + preparing);
        late = change::takingBack(late, QList{write} + preparing + loading);
    }
    for (Step &step : preparing)
        step.onFailure = early;
    for (Step &step : loading)
        step.onFailure = late;
    return QList{write} + preparing + loading;
}

QStringList Rollout::followUps() const
{
    QSet<QString> idle = m_arriving;
    for (const QString &name : gainedNodes())
        idle.remove(name);
    if (idle.isEmpty() || !m_config.reading.complete)
        return {};
    return {Tr::tr("No partition of Slurm cluster %1 has %2. Add them to one for jobs to use them.")
                .arg(m_cluster.name, foldHostList(idle.values()))};
}

} // namespace tenure::slurm
