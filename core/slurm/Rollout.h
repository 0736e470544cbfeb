#pragma once

#include "Planner.h"

namespace tenure::slurm {

/// What a wish does to the configuration of one cluster.
class Rollout
{
public:
    /// `survey` is empty while a draft is only being checked.
    Rollout(Cluster cluster, std::optional<Survey> survey, const Wish &wish);

    const Cluster &cluster() const { return m_cluster; }
    /// What slurmctld will load.
    const Config &config() const { return m_config; }
    const QSet<QString> &leaving() const { return m_leaving; }
    const QSet<QString> &arriving() const { return m_arriving; }
    const Problems &problems() const { return m_problems; }

    /// From the write to its verification; none if the controller already has what is wanted.
    /// `faults` holds the reasons for which arriving nodes stay drained.
    QList<change::Step> steps(const QMap<QString, QString> &faults) const;
    QStringList followUps() const;

private:
    bool hasTemplates() const { return m_cluster.layout == Cluster::Layout::Templates; }
    Dialect dialect() const { return hasTemplates() ? Dialect::Template : Dialect::Plain; }
    bool isRegeneration() const { return m_request && m_request->isEmpty(); }
    bool isAnswering() const { return m_survey && !m_survey->error; }
    /// `generated` fills the blocks of templates, and is otherwise ignored.
    Config configOf(const Files &files, const Files &generated) const;

    void chooseNodes(const Wish &wish);
    void checkDraft();
    void checkMove();
    void checkIdentity();
    void checkDirectEdits(const Wish &wish);

    bool isNeeded() const;
    QString whyRestart() const;
    QStringList gainedNodes() const;
    QStringList jobLosses() const;
    QList<change::Step> rollBack(bool wasLoaded) const;

    Cluster m_cluster;
    std::optional<Survey> m_survey;
    std::optional<QJsonObject> m_request; ///< The edit of its rolloutTarget().
    QList<Machine> m_machines;
    QSet<QString> m_arriving;
    QSet<QString> m_leaving;
    QSet<QString> m_drained; ///< The leaving nodes whose jobs the plan has waited for or ended.
    Files m_draft;           ///< As the user left them.
    Files m_files;           ///< As they will be written.
    Files m_blocks;          ///< The generated files with the nodes that they will have.
    Config m_old;
    Config m_config;
    QStringList m_excused;
    QStringList m_overwritten;
    Problems m_problems;
};

} // namespace tenure::slurm
