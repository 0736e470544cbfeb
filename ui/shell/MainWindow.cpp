#include "MainWindow.h"

#include "SandboxProcess.h"
#include "SiteView.h"
#include "StartPage.h"
#include "base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Icons.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace tenure::ui {

MainWindow::MainWindow(site::ConnectOptions options, QString firstPane)
    : m_options(std::move(options)), m_firstPane(std::move(firstPane)), m_actions(this), m_pages(new QStackedWidget)
{
    setWindowIcon(icon("tenure"));
    m_startPage = new StartPage(makeFileMenu());
    makeOtherMenus();
    m_pages->addWidget(m_startPage);
    setCentralWidget(m_pages);
    connect(m_startPage, &StartPage::chosen, this, &MainWindow::connectTo);

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(1280, 800);
    closeSite();
}

MainWindow::~MainWindow() = default;

QList<QAction *> MainWindow::makeFileMenu()
{
    QMenu *file = menuBar()->addMenu(Tr::tr("&File"));
    QList<QAction *> ways{
        file->addAction(Tr::tr("Open &Kubeconfig…"), QKeySequence::Open, this, &MainWindow::openKubeconfig)};
    for (const LocalFileKind &kind : localFileKinds()) {
        ways.append(file->addAction(kind.caption, this, [this, kind] {
            if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, kind.filter); !path.isEmpty())
                openFile(kind, path);
        }));
    }
    ways.append(file->addAction(Tr::tr("Try the &Sandbox"), this, &MainWindow::startSandbox));
    m_closeSite = file->addAction(Tr::tr("&Disconnect"), QKeySequence::Close, this, &MainWindow::closeSite);
    file->addSeparator();
    file->addActions({m_actions.review, m_actions.discard, m_actions.readOnly});
    file->addSeparator();
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return ways;
}

void MainWindow::makeOtherMenus()
{
    m_editMenu = menuBar()->addMenu(Tr::tr("&Edit"));
    m_editMenu->addAction(m_actions.find);
    m_editMenu->addSeparator();

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    view->addActions(m_actions.panels());
    view->addSeparator();
    addThemeMenu(view);

    QMenu *go = menuBar()->addMenu(Tr::tr("&Go"));
    go->addAction(m_actions.locate);
    go->addSeparator();
    go->addActions(m_actions.modes);

    menuBar()->addMenu(Tr::tr("&Help"))->addAction(Tr::tr("&About Tenure"), this, [this] {
        QMessageBox::about(this, Tr::tr("About Tenure"),
                           Tr::tr("Tenure %1\n\nA console for sharing one supercomputer or Kubernetes cluster among "
                                  "tenants.\n\nLicensed under the Apache License 2.0.")
                               .arg(TENURE_VERSION));
    });
}

void MainWindow::addThemeMenu(QMenu *parent)
{
    const QList<std::tuple<Theme, QString, QString>> themes{{Theme::System, "system", Tr::tr("&System")},
                                                            {Theme::Light, "light", Tr::tr("&Light")},
                                                            {Theme::Dark, "dark", Tr::tr("&Dark")}};
    QMenu *menu = parent->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(menu);
    for (const auto &[theme, key, caption] : themes) {
        QAction *action = group->addAction(menu->addAction(caption, this, [theme = theme, key = key] {
            applyTheme(theme);
            QSettings().setValue("theme", key);
        }));
        action->setCheckable(true);
        action->setChecked(key == QSettings().value("theme", "system"));
        if (action->isChecked() && theme != Theme::System)
            applyTheme(theme);
    }
}

void MainWindow::showPaneCommands()
{
    for (const QPointer<QAction> &command : std::exchange(m_paneCommands, {})) {
        if (command)
            m_editMenu->removeAction(command);
    }
    for (QAction *command : m_siteView->currentPane()->commands()) {
        m_editMenu->addAction(command);
        m_paneCommands.append(command);
    }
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
    if (kind.open) {
        kind.open(path, this);
        return;
    }
    if (!m_siteView)
        showSite(site::Connection::offline(m_options.readOnly));
    m_siteView->reveal({.target = {kind.targetKind, QFileInfo(path).absoluteFilePath(), {}}});
}

void MainWindow::showSite(const site::Connection &connection)
{
    m_siteView = std::make_unique<SiteView>(connection, m_actions, m_firstPane);
    m_pages->setCurrentIndex(m_pages->addWidget(m_siteView.get()));
    m_closeSite->setEnabled(true);
    setWindowTitle(connection.context);
    connect(m_siteView.get(), &SiteView::paneChanged, this, &MainWindow::showPaneCommands);
    showPaneCommands();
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
    if (path.isEmpty() || !closeSite())
        return;
    m_options.kubeconfig = path;
    m_startPage->offer(m_options);
}

bool MainWindow::closeSite()
{
    if (m_siteView && (m_siteView->site().runner().isBusy() || !m_siteView->draft().isEmpty())) {
        const bool isBusy = m_siteView->site().runner().isBusy();
        QMessageBox box(QMessageBox::Warning, Tr::tr("Leave This Site"),
                        isBusy ? Tr::tr("A change is being applied. Leaving now stops it half-way.")
                               : Tr::tr("You have changes that are not applied. Leaving discards them."),
                        QMessageBox::Cancel, this);
        const QPushButton *leave = box.addButton(isBusy ? Tr::tr("Stop and Leave") : Tr::tr("Discard and Leave"),
                                                 QMessageBox::DestructiveRole);
        box.exec();
        if (box.clickedButton() != leave)
            return false;
    }
    m_siteView.reset();
    m_sandbox.reset();
    m_closeSite->setEnabled(false);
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
