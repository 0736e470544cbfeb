#pragma once

#include "slurm/Schema.h"
#include "ui/pane/Pane.h"

class QSortFilterProxyModel;
class QTreeView;

namespace tenure::ui {

class ClusterPage;
class EmptyState;
class FilterEdit;

/// The site's Slurm clusters, and the one that is chosen.
class SlurmPane : public Pane
{
    Q_OBJECT

public:
    SlurmPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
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
    void askSchema();
    void create();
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
    QString m_apiVersion; ///< Of SlurmClusters; empty until the server has told it.
    std::optional<Place> m_wanted;
};

} // namespace tenure::ui
