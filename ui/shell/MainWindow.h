#pragma once

#include "Actions.h"
#include "site/Connection.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace tenure::ui {

class EndNotice;
class FocusCommands;
struct LocalFileKind;
class SandboxProcess;
class SiteControls;
class SiteView;
class StartPage;

/// The menus, around the start page or one site. Each further site has a window of its own.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `firstPane` is one of panes() by name, or empty.
    explicit MainWindow(site::ConnectOptions options, QString firstPane = {});
    ~MainWindow() override;

    /// Connects as the options say. If that fails, the start page says why.
    void connectToSite();
    void startSandbox();
    void openFile(const LocalFileKind &kind, const QString &path);

    /// Null on the start page.
    SiteView *siteView() const { return m_siteView.get(); }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QList<QAction *> makeFileMenu();
    void makeOtherMenus();
    void showPaneCommands();
    void connectTo(const site::ConnectOptions &options);
    void showSite(const site::Connection &connection);
    /// Shows the same cluster with another gateway, keeping the draft and the pane.
    void reconnect(const site::Connection &connection);
    void showTitle();
    /// This window if it has no site, or else a new one.
    MainWindow *freeWindow();
    MainWindow *newWindow();
    void openKubeconfig();
    bool mayLeave();
    /// Asks first if that would lose edits or stop a change. Returns whether the site is closed.
    bool closeSite();

    site::ConnectOptions m_options;
    QString m_firstPane;
    Actions m_actions;
    QAction *m_closeSite = nullptr;
    QList<QAction *> m_clusterCommands;
    QPointer<SiteControls> m_controls;
    QPointer<EndNotice> m_endNotice;
    FocusCommands *m_focusCommands;
    QMenu *m_paneMenu = nullptr;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    std::unique_ptr<SandboxProcess> m_sandbox;
    std::unique_ptr<SiteView> m_siteView;
};

} // namespace tenure::ui
