#pragma once

#include "ValuesFile.h"
#include "ui/pane/FormPane.h"
#include "ui/widgets/NameDialog.h"

class QLineEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace tenure::ui {

class Banner;
class EmptyState;
class ValuesBar;
class ValuesEditor;
class ValuesModel;

/// For file dialogs.
QString valuesFileFilter();

/// The tenants of one Landlord values file. It needs no cluster.
class LandlordPane : public FormPane
{
    Q_OBJECT

public:
    LandlordPane(site::Site &site, site::Draft &draft);
    ~LandlordPane() override;

    /// Opens the place's file, and begins it if it is not there.
    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;

    QList<QAction *> commands() const override { return actions(); }
    QString unfinishedInput() const override;

private:
    void makeCommands();
    QWidget *makeList();
    void refresh();
    void display();
    void displayList();
    void displayDelivery();
    void select(const QString &tenant);

    bool open(const QString &path);
    /// Asks for a name that no tenant of the file has, makes the edit for it, and selects that tenant.
    void askName(NameDialog::Question question,
                 const std::function<Status(yamledit::Document &, const QString &)> &change);
    void addTenant();
    void duplicateTenant();
    void renameTenant();
    void removeTenant();
    void applyDirectly();

    ValuesFile m_file;
    QString m_current; ///< Empty for the overview.
    ValuesModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_list;
    QLineEdit *m_filter;
    EmptyState *m_listState;
    Banner *m_notice;
    Banner *m_delivery;
    ValuesBar *m_bar = nullptr;
    ValuesEditor *m_editor = nullptr;
    EmptyState *m_state = nullptr;
    bool m_isDisplaying = false;

    QAction *m_open = nullptr;
    QAction *m_create = nullptr;
    QAction *m_discard = nullptr;
    QAction *m_overview = nullptr;
    QAction *m_add = nullptr;
    QList<QAction *> m_tenantCommands;
    QAction *m_save = nullptr;
    QAction *m_apply = nullptr;
};

} // namespace tenure::ui
