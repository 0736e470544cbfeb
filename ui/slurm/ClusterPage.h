#pragma once

#include "site/Draft.h"
#include "slurm/Schema.h"
#include "ui/widgets/Theme.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace tenure::ui {

class Badge;
class Banner;
class ClusterForm;
class ClusterYaml;
class EmptyState;
class FilesView;
class Label;
class LinkLabel;
class PartitionList;
class PodsView;
class ProblemBanners;

/// How a cluster's pods stand, in a word or two.
std::pair<Tone, QString> podHealth(const slurm::Cluster &cluster);
/// The right to do `verb` to a cluster's SlurmCluster.
kube::Right rightOnCluster(const QString &verb, const slurm::Location &location);

/// One Slurm cluster: its files, partitions, SlurmCluster and pods.
class ClusterPage : public QWidget
{
    Q_OBJECT

public:
    /// `commands` go into the page's menu, and the first also gets a button.
    ClusterPage(site::Site &site, site::Draft &draft, const QList<QAction *> &commands);

    /// Shows a cluster of the site or of the draft, or brings it up to date.
    void display(const QString &name);
    void setSchema(const Result<slurm::Schema> &schema);
    void reveal(const Place &place);
    void startFind();
    QList<QAction *> fileCommands() const;
    /// Puts what has been typed into the draft. Gives the clusters whose YAML does not parse.
    QStringList flush();

signals:
    void linkActivated(const tenure::Place &place);

private:
    enum Tab { Files, Partitions, Settings, Yaml, Pods };

    slurm::Cluster cluster() const { return m_draft.snapshot().slurm->value(m_name); }
    /// Why the user may not edit what a tab shows, or nothing.
    QString whyForbidden(int tab) const;
    void askController();
    void takeFiles(const slurm::Files &before, const slurm::Files &after);
    void applyFix(const Fix &fix);
    void showHeader();
    void showNotice();
    void showTab();
    void showPartitions();

    site::Site &m_site;
    site::Draft &m_draft;
    QString m_name;
    slurm::Cluster m_surveyed;
    std::optional<slurm::Survey> m_survey;
    QStringList m_directEdits;
    bool m_asking = false;
    QTimer m_poll;
    Label *m_title;
    Badge *m_badge;
    LinkLabel *m_facts;
    Banner *m_forbidden;
    Banner *m_notice;
    ProblemBanners *m_problems;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    FilesView *m_files;
    PartitionList *m_partitions;
    EmptyState *m_partitionState;
    ClusterForm *m_form;
    ClusterYaml *m_yaml;
    PodsView *m_pods;
    LatestWork<QStringList> m_findDirectEdits;
};

} // namespace tenure::ui
