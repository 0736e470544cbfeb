#pragma once

#include "QueueDocument.h"
#include "ui/pane/FormPane.h"

class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace tenure::ui {

class AdmissionPage;
class Badge;
class Banner;
class EmptyState;
class ExplainPage;
class Label;
class ProblemBanners;
class QueuesPage;
class QueueYaml;
class RulesPage;

/// For a file dialog.
QString queuesFileFilter();

/// YuniKorn's queues, rules and admission settings, of the cluster or of a local file.
///
/// It reveals settings, files and, to give that tenant a queue, a tenantQueueTarget().
class QueuesPane : public FormPane
{
    Q_OBJECT

public:
    QueuesPane(site::Site &site, site::Draft &draft);
    ~QueuesPane() override;

    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;
    QList<QAction *> commands() const override;
    QString unfinishedInput() const override;

private:
    enum Tab { Queues, Rules, Admission, Explain, Yaml };

    QWidget *makeHead();
    void refresh();
    /// `field` is a partition's name, a slash, and a queue's path.
    void showQueue(const QString &field);
    void showHead();
    void showPage();
    void showProblems();
    void chooseRelease(const QString &text);
    QString releaseSetting() const;
    void openFile();
    void askForTenant();
    void addTenantQueue(const QString &tenant);

    QueueDocument m_document;
    Label *m_title;
    Label *m_where;
    Badge *m_edited;
    QComboBox *m_partition;
    QComboBox *m_release;

    Banner *m_notice;
    Banner *m_forbidden;
    ProblemBanners *m_problems;
    QTabBar *m_tabs;
    QueuesPage *m_queues;
    RulesPage *m_rules;
    AdmissionPage *m_admission;
    ExplainPage *m_explain;
    QueueYaml *m_yaml;
    QStackedWidget *m_pages;
    EmptyState *m_pageState;
    EmptyState *m_state;
    QAction *m_forTenant;
    QAction *m_openFile;
    QAction *m_showCluster;
    QAction *m_discardCommand;
    QPushButton *m_discard;
    std::optional<Place> m_awaited; ///< To reveal once the settings have loaded.
};

} // namespace tenure::ui
