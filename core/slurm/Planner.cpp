#include "Planner.h"

#include "FileSteps.h"
#include "Footprint.h"
#include "Manifest.h"
#include "NodeSteps.h"
#include "ResourcePlan.h"
#include "Rollout.h"
#include "base/Tr.h"
#include "base/Xname.h"
#include "change/Restoring.h"

namespace tenure::slurm {
namespace {

QStringList titlesOf(const QList<Survey::Job> &jobs)
{
    QStringList titles;
    for (const Survey::Job &job : jobs)
        titles.append(job.title());
    return titles;
}

class Planner
{
public:
    Planner(const Clusters &clusters, const Surveys &surveys, const Wish &wish)
        : m_clusters(clusters), m_surveys(surveys), m_wish(wish)
    {
    }

    Phases plan()
    {
        if (m_wish.edits.isEmpty() && m_wish.nodes.isEmpty() && m_wish.retiring.isEmpty())
            return {};
        if (!m_wish.edits.isEmpty() && !m_clusters.hasValue()) {
            return {.problems = {{.code = "site.unavailable",
                                  .message = Tr::tr("This edit cannot be checked now. %1").arg(m_clusters.error.text()),
                                  .place = {.target = m_wish.edits.first().target}}}};
        }
        m_footprints = footprintsOf(m_clusters, m_wish.edits);
        QList<Rollout> rollouts;
        for (const QString &name : clustersToSurvey(m_clusters, m_wish)) {
            const Cluster cluster = m_clusters->value(name);
            if (isRetiring(name)) {
                retire(cluster);
                continue;
            }
            drain(cluster, toSet(m_wish.nodes.value(name).leaving));
            const auto editsFiles = [&name](const Edit &edit) {
                return edit.target == rolloutTarget(name) || edit.target == fileTarget(name, edit.target.part);
            };
            if (m_wish.nodes.contains(name) || std::ranges::any_of(m_wish.edits, editsFiles))
                rollouts.append(Rollout(cluster, surveyOf(name), m_wish));
        }
        std::stable_partition(rollouts.begin(), rollouts.end(),
                              [](const Rollout &each) { return !each.leaving().isEmpty(); });
        for (const Rollout &rollout : std::as_const(rollouts))
            rollOut(rollout);
        for (const Edit &edit : m_wish.edits) {
            const QString &name = edit.target.name;
            if (edit.target == clusterTarget(name) && !isRetiring(name)) {
                applyManifest(edit);
            } else if (edit.after.isString() && !m_clusters->contains(name)) {
                m_phases.problems.append({.code = "slurm.no-cluster",
                                          .message = Tr::tr("Slurm cluster %1 is gone. Discard this edit.").arg(name),
                                          .place = {.target = edit.target, .file = edit.target.part}});
            }
        }
        m_phases.problems += checkFootprints(m_footprints, footprintsOf(m_clusters));
        for (const auto &[node, reason] : m_faults.asKeyValueRange())
            m_phases.followUps.append(
                Tr::tr("%1 was drained for a fault, which no Slurm cluster records any more: %2").arg(node, reason));
        undrainOnFailure(m_phases.drain);
        undrainOnFailure(m_phases.before);
        return m_phases;
    }

private:
    std::optional<Survey> surveyOf(const QString &cluster) const
    {
        return m_surveys.contains(cluster) ? std::optional(m_surveys[cluster]) : std::nullopt;
    }

    void undrainOnFailure(QList<Step> &steps) const
    {
        for (Step &step : steps)
            step.onFailure += m_phases.undrain;
    }

    /// Takes nodes out of service and sees their jobs out.
    void drain(const Cluster &cluster, const QSet<QString> &leaving)
    {
        const std::optional<Survey> survey = surveyOf(cluster.name);
        if (!survey || survey->error) {
            if (survey && cluster.nodes.intersects(leaving) && !isRetiring(cluster.name)) {
                m_phases.problems.append(
                    {.code = "slurm.unreachable",
                     .message = Tr::tr("The nodes cannot be drained. %1").arg(survey->error->text()),
                     .place = {.target = clusterTarget(cluster.name)}});
            }
            return;
        }
        QStringList nodes;
        for (const auto &[name, node] : survey->nodes.asKeyValueRange()) {
            if (!leaving.contains(name))
                continue;
            nodes.append(name);
            if (node.hasFault())
                m_faults.insert(name, node.reason);
        }
        if (nodes.isEmpty())
            return;

        const Location location = cluster.location();
        const QList<Survey::Job> jobs = jobsOn(survey->jobs, leaving);
        const QString titles = listed(titlesOf(jobs), 20);
        m_phases.drain.prepend(drainStep(location, nodes));
        m_phases.undrain += change::takingBack({resumeStep(location, nodes)}, {m_phases.drain.constFirst()});
        if (m_wish.endJobs && !jobs.isEmpty()) {
            QStringList ids;
            for (const Survey::Job &job : jobs)
                ids.append(job.id);
            m_phases.drain.append(cancelJobsStep(location, ids));
            m_phases.drain.last().losses.append(
                Tr::tr("Ends %n running job(s) in Slurm cluster %1: %2.", nullptr, int(jobs.size()))
                    .arg(cluster.name, titles));
        }
        m_phases.drain.append(awaitJobsStep(location, nodes));
        if (!m_wish.endJobs && !jobs.isEmpty())
            m_phases.drain.last().reason = Tr::tr("Running now: %1.").arg(titles);
    }

    bool isRetiring(const QString &name) const
    {
        return m_wish.retiring.contains(name) || std::ranges::any_of(m_wish.edits, [&name](const Edit &edit) {
                   return edit.target == clusterTarget(name) && !edit.after.isObject();
               });
    }

    void retire(const Cluster &cluster)
    {
        drain(cluster, cluster.nodes);
        m_phases.before.append(deleteStep(cluster));
        if (!m_wish.retiring.contains(cluster.name))
            m_phases.confirmations.append(cluster.name);
        m_footprints.remove(cluster.name);
    }

    void applyManifest(const Edit &edit)
    {
        const QString &name = edit.target.name;
        const auto found = m_clusters->constFind(name);
        const Cluster *live = found == m_clusters->cend() ? nullptr : &*found;
        m_phases.problems += checkManifest(edit, live, m_wish);
        planManifest(m_phases, edit, live, m_wish);
        const QString group = fieldOf(edit.after, "spec.config.hsmGroup").toString().toLower();
        if (live && live->hsmGroup == group)
            return;
        m_footprints[name].nodes.clear();
        for (const Machine &machine : m_wish.groups.value(group))
            m_footprints[name].nodes.insert(machine.name);
    }

    void rollOut(const Rollout &rollout)
    {
        const Cluster &cluster = rollout.cluster();
        const Location location = cluster.location();
        QMap<QString, QString> faults = cluster.faults;
        for (const QString &node : rollout.arriving()) {
            if (m_faults.contains(node))
                faults.insert(node, m_faults.take(node));
        }
        if (faults != cluster.faults)
            m_phases.drain.prepend(noteFaultsStep(location, faults));

        QList<Step> steps = rollout.steps(faults);
        QStringList stranded;
        const Survey survey = m_surveys.value(cluster.name);
        for (const auto &[name, node] : survey.nodes.asKeyValueRange()) {
            if (node.isDrainedByUs() && rollout.config().nodeIndex.contains(name))
                stranded.append(name);
        }
        if (!stranded.isEmpty()) {
            steps.append(resumeStep(location, stranded));
            steps.last().reason = Tr::tr("They were drained for a move that did not happen.");
        }
        if (cluster.primary)
            m_phases.before = steps + m_phases.before;
        else
            m_phases.after += steps;
        m_footprints[cluster.name].nodes = rollout.config().nodeNames() - QSet<QString>{standInNode};
        m_phases.problems += rollout.problems();
        m_phases.followUps += rollout.followUps();
    }

    const Clusters &m_clusters;
    const Surveys &m_surveys;
    const Wish &m_wish;
    Phases m_phases;
    Footprints m_footprints;         ///< As they will be.
    QMap<QString, QString> m_faults; ///< Why leaving nodes are out of service, until their new cluster takes it over.
};

} // namespace

QStringList clustersToSurvey(const Clusters &clusters, const Wish &wish)
{
    QStringList names = wish.nodes.keys();
    names += wish.retiring;
    for (const Edit &edit : wish.edits)
        names.append(edit.target.name);
    names.removeIf([&clusters](const QString &name) { return !clusters->contains(name); });
    names.removeDuplicates();
    names.sort();
    return names;
}

Phases plan(const Clusters &clusters, const Surveys &surveys, const Wish &wish)
{
    return Planner(clusters, surveys, wish).plan();
}

} // namespace tenure::slurm
