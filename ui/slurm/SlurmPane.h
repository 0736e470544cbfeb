#pragma once

#include "slurm/Schema.h"
#include "ui/pane/FormPane.h"

class QSortFilterProxyModel;
class QStackedWidget;
class QTreeView;

namespace tenure::ui {

class ClusterPage;
class EmptyState;
class FilterEdit;
class FolderPage;

/// The site's Slurm clusters, and the one that is chosen; or else a configuration on this machine.
class SlurmPane : public FormPane
{
    Q_OBJECT

public:
    SlurmPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;
    QList<QAction *> commands() const override;
    QString unfinishedInput() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Model;

    QString current() const;
    void refresh();
    void showCurrent();
    /// Makes the page if need be.
    FolderPage &showFolder();
    bool showsFolder() const;
    void askSchema();
    void create(const QString &tenant);
    void deleteCurrent();

    Model *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_list;
    FilterEdit *m_filter;
    QAction *m_new;
    QAction *m_regenerate;
    QAction *m_delete;
    ClusterPage *m_page;
    EmptyState *m_pageState;
    EmptyState *m_state = nullptr;
    QStackedWidget *m_sources = nullptr;
    FolderPage *m_folder = nullptr;
    QAction *m_showLocal = nullptr;
    QString m_apiVersion; ///< Of SlurmClusters; empty until the server has told it.
    bool m_isAsking = false;
    std::optional<Place> m_wanted;
};

} // namespace tenure::ui
