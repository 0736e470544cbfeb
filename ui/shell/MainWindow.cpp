#include "MainWindow.h"

#include "EndNotice.h"
#include "FocusCommands.h"
#include "Preferences.h"
#include "SandboxProcess.h"
#include "SiteControls.h"
#include "SiteView.h"
#include "StartPage.h"
#include "base/Tr.h"
#include "ui/connect/SiteTag.h"
#include "ui/connect/SystemKeychain.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace tenure::ui {

MainWindow::MainWindow(site::ConnectOptions options, QString firstPane)
    : m_options(std::move(options)), m_firstPane(std::move(firstPane)), m_actions(this),
      m_focusCommands(new FocusCommands(this)), m_pages(new QStackedWidget)
{
    setWindowIcon(icon("tenure"));
    m_startPage = new StartPage(makeFileMenu());
    makeOtherMenus();
    m_pages->addWidget(m_startPage);
    setCentralWidget(m_pages);
    connect(m_startPage, &StartPage::chosen, this, [this](const site::ConnectOptions &chosen) {
        connectTo(chosen);
        if (m_controls)
            m_controls->introduce();
    });

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(1280, 800);
    closeSite();
}

MainWindow::~MainWindow() = default;

QList<QAction *> MainWindow::makeFileMenu()
{
    QMenu *file = menuBar()->addMenu(Tr::tr("&File"));
    file->addMenu(Tr::tr("&New"))->addActions(m_actions.creations);
    file->addAction(Tr::tr("New &Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::newWindow);
    QAction *kubeconfig =
        file->addAction(Tr::tr("Open &Kubeconfig…"), QKeySequence::Open, this, &MainWindow::openKubeconfig);
    QMenu *local = file->addMenu(Tr::tr("Open &File"));
    for (const LocalFileKind &kind : localFileKinds()) {
        local->addAction(kind.caption, this, [this, kind] {
            const QString path = kind.isNew ? QFileDialog::getSaveFileName(this, {}, {}, kind.filter, nullptr,
                                                                           QFileDialog::DontConfirmOverwrite)
                                            : QFileDialog::getOpenFileName(this, {}, {}, kind.filter);
            if (!path.isEmpty())
                openFile(kind, path);
        });
    }
    QAction *sandbox = file->addAction(Tr::tr("Try the &Sandbox"), this, [this] { freeWindow()->startSandbox(); });
    file->addSeparator();
    m_focusCommands->addExport(file);
    file->addSeparator();
    m_clusterCommands.append(file->addAction(Tr::tr("Site Se&ttings…"), Qt::CTRL | Qt::Key_Comma, this,
                                             [this] { m_controls->showSettings(SiteDialog::Page::General); }));
    m_closeSite = file->addAction(Tr::tr("Dis&connect"), QKeySequence::Close, this, &MainWindow::closeSite);
    file->addSeparator();
    file->addActions({m_actions.review, m_actions.discard, m_actions.stop, m_actions.readOnly});
    file->addSeparator();
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows);
    return {kubeconfig, local->menuAction(), sandbox};
}

void MainWindow::makeOtherMenus()
{
    QMenu *edit = menuBar()->addMenu(Tr::tr("&Edit"));
    edit->addActions({m_actions.undo, m_actions.redo});
    edit->addSeparator();
    m_focusCommands->addClipboard(edit);
    edit->addSeparator();
    edit->addAction(m_actions.find);
    m_focusCommands->addEditor(edit);

    m_paneMenu = menuBar()->addMenu(Tr::tr("&Actions"));
    // They say why a command is not allowed.
    m_paneMenu->setToolTipsVisible(true);
    connect(m_paneMenu, &QMenu::aboutToShow, this, &MainWindow::showPaneCommands);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    view->addActions(m_actions.panels());
    view->addSeparator();
    addThemeMenu(view);
    addLanguageMenu(view);
    view->addAction(Tr::tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    QMenu *go = menuBar()->addMenu(Tr::tr("&Go"));
    go->addActions({m_actions.locate, m_actions.back, m_actions.forward});
    go->addSeparator();
    go->addActions(m_actions.modes);

    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    m_clusterCommands.append(help->addAction(Tr::tr("&Diagnostics…"), this,
                                             [this] { m_controls->showSettings(SiteDialog::Page::Diagnostics); }));
    help->addAction(Tr::tr("&About Tenure"), this, [this] {
        QMessageBox::about(this, Tr::tr("About Tenure"),
                           Tr::tr("Tenure %1\n\nA console for sharing one supercomputer or Kubernetes cluster among "
                                  "tenants.\n\nLicensed under the Apache License 2.0.")
                               .arg(TENURE_VERSION));
    });
}

void MainWindow::showPaneCommands()
{
    m_paneMenu->clear();
    m_paneMenu->menuAction()->setEnabled(m_siteView != nullptr);
    if (m_siteView)
        m_paneMenu->addActions(m_siteView->currentPane()->commands());
}

void MainWindow::connectToSite()
{
    connectTo(m_options);
}

void MainWindow::connectTo(const site::ConnectOptions &options)
{
    const auto connection = site::Connection::resolve(options);
    if (!connection) {
        m_startPage->banner().showMessage(Tone::Bad, connection.error().text());
        return;
    }
    showSite(*connection);
}

void MainWindow::openFile(const LocalFileKind &kind, const QString &path)
{
    if (!m_siteView)
        showSite(site::Connection::offline(m_options.readOnly));
    m_siteView->reveal({.target = {kind.targetKind, QFileInfo(path).absoluteFilePath(), {}}});
}

void MainWindow::showSite(const site::Connection &connection)
{
    const site::Keychain keychain = systemKeychain(this, [this](const Error &error) {
        if (m_siteView)
            m_siteView->showError(error);
    });
    if (connection.signIn)
        connection.signIn->setKeychain(keychain);
    m_siteView = std::make_unique<SiteView>(connection, m_actions, m_firstPane);
    m_pages->setCurrentIndex(m_pages->addWidget(m_siteView.get()));
    m_closeSite->setEnabled(true);
    for (QAction *command : std::as_const(m_clusterCommands))
        command->setEnabled(!connection.isOffline());
    m_controls = new SiteControls(*m_siteView, m_actions, keychain, !m_firstPane.isEmpty());
    connect(m_controls, &SiteControls::lookChanged, this, &MainWindow::showTitle);
    connect(m_controls, &SiteControls::reconnectRequested, this, [this](const site::Connection &next) {
        QTimer::singleShot(0, m_controls, [this, next] { reconnect(next); });
    });
    m_endNotice = new EndNotice(m_siteView->site(), m_siteView.get());
    connect(m_endNotice, &EndNotice::verdictChanged, this, &MainWindow::showTitle);
    showTitle();
    m_siteView->currentPane()->setFocus();
    connect(m_siteView.get(), &SiteView::paneChanged, this, &MainWindow::showPaneCommands);
    showPaneCommands();
}

void MainWindow::reconnect(const site::Connection &connection)
{
    const QList<Edit> edits = m_siteView->draft().edits();
    QAction *pane = m_actions.modes.first()->actionGroup()->checkedAction();
    m_siteView->draft().clear();
    m_siteView->saveLayout();
    m_siteView.reset();
    showSite(connection);
    // Forgetting the old sign-in may have removed the same entry.
    if (connection.signIn)
        connection.signIn->remember();
    pane->trigger();
    m_controls->introduce();
    const site::Draft::Batch batch(m_siteView->draft());
    for (const Edit &edit : edits)
        m_siteView->draft().insert(edit);
}

void MainWindow::showTitle()
{
    QStringList parts{m_endNotice->verdict(), siteTitle(m_siteView->site().connection())};
    parts.removeAll(QString());
    // Qt would take [*] for its own mark.
    setWindowTitle(parts.join(" · ").replace("[*]", "[*][*]"));
}

MainWindow *MainWindow::freeWindow()
{
    return m_siteView ? newWindow() : this;
}

MainWindow *MainWindow::newWindow()
{
    auto *window = new MainWindow(m_options);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->move(pos() + QPoint(4 * gap(), 4 * gap()));
    window->show();
    return window;
}

void MainWindow::startSandbox()
{
    if (!closeSite())
        return;
    m_startPage->banner().showMessage(Tone::Busy, Tr::tr("Starting the sandbox. This takes a few seconds…"));
    m_sandbox = std::make_unique<SandboxProcess>();
    connect(m_sandbox.get(), &SandboxProcess::ready, this, [this](site::ConnectOptions options) {
        options.readOnly = m_options.readOnly;
        if (!m_siteView)
            connectTo(options);
        if (m_controls)
            m_controls->introduce();
    });
    connect(m_sandbox.get(), &SandboxProcess::failed, this, [this](const Error &error) {
        if (m_siteView)
            m_siteView->showError(error);
        else
            m_startPage->banner().showMessage(Tone::Bad, error.text());
    });
    m_sandbox->start();
}

void MainWindow::openKubeconfig()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open Kubeconfig"), QDir::home().filePath(".kube"));
    if (path.isEmpty())
        return;
    MainWindow *window = freeWindow();
    window->m_options.kubeconfig = path;
    window->closeSite();
}

bool MainWindow::mayLeave()
{
    const bool hasLooseText = m_siteView->finishTyping() != nullptr;
    const bool isBusy = m_siteView->site().runner().isBusy();
    const bool hasDraft = !m_siteView->draft().isEmpty();
    if (!isBusy && !hasDraft && !hasLooseText)
        return true;
    QStringList risks;
    if (isBusy)
        risks << Tr::tr("A change is being applied. Leaving now stops it half-way.");
    else if (hasDraft)
        risks << Tr::tr("You have changes that are not applied. Tenure can bring them back when you connect again.");
    if (hasLooseText)
        risks << Tr::tr("Text with errors is not in the draft, and will be lost.");
    QMessageBox box(QMessageBox::Warning, Tr::tr("Leave This Site"), risks.join(u' '), QMessageBox::Cancel, this);
    const QPushButton *leave =
        box.addButton(isBusy ? Tr::tr("Stop and Leave") : Tr::tr("Discard and Leave"), QMessageBox::DestructiveRole);
    const QPushButton *keep =
        hasDraft && !isBusy ? box.addButton(Tr::tr("Keep and Leave"), QMessageBox::AcceptRole) : leave;
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == leave && leave != keep)
        m_siteView->draft().clear();
    return box.clickedButton() == leave || box.clickedButton() == keep;
}

bool MainWindow::closeSite()
{
    if (m_siteView && !mayLeave())
        return false;
    if (m_siteView && !m_siteView->site().connection().isOffline())
        m_siteView->saveLayout();
    m_siteView.reset();
    m_sandbox.reset();
    showPaneCommands();
    for (QAction *command : m_clusterCommands + QList{m_closeSite})
        command->setEnabled(false);
    setWindowTitle({});
    m_startPage->banner().hide();
    m_startPage->offer(m_options);
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    event->setAccepted(closeSite());
}

} // namespace tenure::ui
