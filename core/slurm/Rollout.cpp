#include "Rollout.h"

#include "DirectEdits.h"
#include "base/Tr.h"
#include "base/Xname.h"
#include "slurmconf/Template.h"

namespace tenure::slurm {

Rollout::Rollout(Cluster cluster, std::optional<Survey> survey, const Wish &wish)
    : m_cluster(std::move(cluster)), m_survey(std::move(survey)), m_draft(editedFiles(m_cluster, wish.edits))
{
    if (isAnswering())
        m_cluster.release = Release::parse(m_survey->release);
    for (const Edit &edit : wish.edits) {
        if (edit.target == rolloutTarget(m_cluster.name) && edit.after.isObject())
            m_request = edit.after.toObject();
    }
    m_old = Config::of(m_cluster.generated, {m_cluster.release, fileTarget(m_cluster.name, {})});
    for (const Problem &problem : m_old.problems()) {
        // A controller that runs on these files knows more keys and plugins than our table does.
        const bool isGuess = problem.code == "slurm.unknown-key" ||
                             (problem.code == "slurm.unknown-plugin" && !problem.message.contains("PriorityType"));
        if (isGuess && m_cluster.unfinished.isEmpty() && (isAnswering() || !m_survey))
            m_excused.append(problem.message);
    }

    chooseNodes(wish);
    m_files = withoutNodes(m_draft, m_leaving, dialect());
    if (hasTemplates())
        m_blocks = withNodes(withoutNodes(m_cluster.generated, m_leaving, Dialect::Plain), m_machines);
    else
        m_files = withNodes(m_files, m_machines);
    m_config = configOf(m_files, m_blocks);

    checkDraft();
    if (!hasErrors(m_problems))
        checkMove();
    checkIdentity();
    checkDirectEdits(wish);
}

Config Rollout::configOf(const Files &files, const Files &generated) const
{
    Environment environment = m_cluster.environment();
    if (hasTemplates())
        environment.generated = generated;
    Config config = Config::of(files, environment);
    for (Finding &finding : config.findings) {
        if (m_excused.contains(finding.problem.message))
            finding.problem.severity = Problem::Severity::Warning;
    }
    return config;
}

void Rollout::chooseNodes(const Wish &wish)
{
    const NodeChange change = wish.nodes.value(m_cluster.name);
    m_machines = change.arriving;
    m_drained = m_leaving = toSet(change.leaving);

    // The Job takes the whole group, whatever else has happened to it since the last run.
    if ((hasTemplates() || isRegeneration()) && !m_cluster.primary && wish.groups.contains(m_cluster.hsmGroup)) {
        QSet<QString> strays = nodesInBlocks(m_cluster.generated);
        for (const Machine &machine : wish.groups[m_cluster.hsmGroup]) {
            strays.remove(machine.name);
            if (!m_cluster.nodes.contains(machine.name))
                m_machines.append(machine);
        }
        m_leaving += strays;
    }
    for (const Machine &machine : std::as_const(m_machines))
        m_arriving.insert(machine.name);
}

/// Judges the user's text with the arriving nodes and before any leave, so that its lines stay in place.
void Rollout::checkDraft()
{
    for (auto name = m_draft.keyBegin(); name != m_draft.keyEnd(); ++name) {
        if (!isValidFileName(*name)) {
            m_problems.append({.code = "slurm.file-name",
                               .message = Tr::tr("A file of a ConfigMap has only letters, digits, dots, hyphens and "
                                                 "underscores in its name."),
                               .place = {.target = fileTarget(m_cluster.name, *name), .file = *name}});
        }
    }
    Problems problems = m_config.problems();
    if (hasTemplates() && !m_leaving.isEmpty())
        problems = configOf(m_draft, withNodes(m_cluster.generated, m_machines)).problems();
    else if (!hasTemplates() && m_files != m_draft)
        problems = configOf(withNodes(m_draft, m_machines, Placement::End), {}).problems();
    if (m_draft == m_cluster.files)
        problems.removeIf([](const Problem &problem) { return !problem.isError(); });
    m_problems += problems;
}

void Rollout::checkMove()
{
    const Problems problems = m_config.problems();
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    // A template that may hide further nodes gets no error for naming one, but these are known to go.
    const Files unmentioned = withoutMentions(m_draft, m_leaving, dialect());
    const auto namesLeaving = [this](const Partition &partition) {
        return std::ranges::any_of(partition.nodes, [this](const QString &name) { return m_leaving.contains(name); });
    };
    const auto partition = std::ranges::find_if(m_config.partitions, namesLeaving);
    if (error == problems.end() && partition == m_config.partitions.end()) {
        if (unmentioned != m_draft) {
            m_problems.append(
                {.severity = Problem::Severity::Warning,
                 .code = "slurm.names-leaving-node",
                 .message = Tr::tr("The files of Slurm cluster %1 still name nodes that leave it.").arg(m_cluster.name),
                 .place = {.target = fileTarget(m_cluster.name, mainFile)},
                 .fix = {Tr::tr("Remove Them"), fileEdits(m_cluster.name, m_draft, unmentioned)}});
        }
        return;
    }

    const bool isEmptied = m_config.nodeIndex.isEmpty();
    Problem problem =
        error != problems.end()
            ? *error
            : Problem{.message = Tr::tr("Partition %1 names them.").arg(partition->name),
                      .place = {fileTarget(m_cluster.name, partition->file), partition->file, {}, partition->line}};
    problem.code = "slurm.move-blocked";
    problem.message = Tr::tr("Without %1, slurmctld of Slurm cluster %2 would not start. %3")
                          .arg(foldHostList(m_leaving.values()).left(200), m_cluster.name, problem.message);
    problem.fix = {isEmptied ? Tr::tr("Keep It Running on a Placeholder Node") : Tr::tr("Take Them Out of the Lists"),
                   fileEdits(m_cluster.name, m_draft, isEmptied ? withStandInNode(unmentioned) : unmentioned)};
    m_problems.append(problem);
}

void Rollout::checkIdentity()
{
    const QString before = m_old.globals.value("ClusterName");
    const QString after = m_config.globals.value("ClusterName");
    if (before.isEmpty() || after.isEmpty() || after.contains(placeholderMask) || !m_cluster.unfinished.isEmpty() ||
        before.compare(after, Qt::CaseInsensitive) == 0 || (m_survey && m_survey->error))
        return;
    const Statement &statement = *m_config.statementOf("ClusterName");
    m_problems.append({.code = "slurm.renamed",
                       .message = Tr::tr("slurmctld has saved its state as %1, and refuses to start under another "
                                         "ClusterName.")
                                      .arg(before),
                       .place = {fileTarget(m_cluster.name, statement.file), statement.file, {}, statement.line}});
}

void Rollout::checkDirectEdits(const Wish &wish)
{
    if (!m_survey)
        return;
    const QStringList edited = directlyEditedFiles(m_cluster, *m_survey, m_draft);
    if (edited.isEmpty())
        return;
    if (overwritesDirectEdits(m_cluster, wish.edits)) {
        if (!m_request->value("carried").toBool())
            m_overwritten = edited;
        return;
    }
    m_problems.append({.code = "slurm.direct-edits",
                       .message = Tr::tr("Someone has edited %1 directly in ConfigMap %2, and the Job would overwrite "
                                         "that. Carry the edits into the template first.")
                                      .arg(listed(edited), m_cluster.location().generated().key()),
                       .place = {.target = fileTarget(m_cluster.name, edited.first()), .file = edited.first()},
                       .fix = carryFix(m_cluster)});
}

} // namespace tenure::slurm
