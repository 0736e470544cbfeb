#pragma once

#include "ui/pane/Pane.h"

class QLineEdit;
class QSortFilterProxyModel;
class QStackedWidget;
class QTreeView;

namespace tenure::ui {

class Banner;
class EmptyState;
class Overview;
class TenantEditor;
class TenantModel;

/// The list of tenants beside the editor of one.
class TenantsPane : public Pane
{
    Q_OBJECT

public:
    TenantsPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;
    QList<QAction *> commands() const override { return actions(); }
    QString unfinishedInput() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeCommands();
    void refresh();
    void showCurrent();
    QString current() const;
    void create(const QString &model);
    void importFile();
    void deleteCurrent();

    TenantModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_list;
    QLineEdit *m_filter;
    Banner *m_banner;
    TenantEditor *m_editor = nullptr;
    EmptyState *m_listState;
    Overview *m_overview = nullptr;
    QStackedWidget *m_pages = nullptr;
    EmptyState *m_state = nullptr;
    QAction *m_showOverview = nullptr;
    QAction *m_new = nullptr;
    QAction *m_copy = nullptr;
    QAction *m_import = nullptr;
    QAction *m_export = nullptr;
    QAction *m_queue = nullptr;
    QAction *m_discard = nullptr;
    QAction *m_delete = nullptr;
};

} // namespace tenure::ui
