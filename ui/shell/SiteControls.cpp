#include "SiteControls.h"

#include "HeaderBar.h"
#include "SiteView.h"
#include "base/Tr.h"
#include "ui/connect/ConnectionNotices.h"
#include "ui/connect/GatewayPage.h"
#include "ui/connect/SystemsWatch.h"

#include <QActionGroup>

namespace tenure::ui {

SiteControls::SiteControls(SiteView &view, const Actions &actions, site::Keychain keychain, bool keepsPane)
    : QObject(&view), m_view(view), m_actions(actions), m_watch(new SystemsWatch(view.site(), this)),
      m_notices(new ConnectionNotices(view.site(), *m_watch)), m_keychain(std::move(keychain))
{
    auto *header = view.findChild<HeaderBar *>();
    header->addNotices(m_notices);

    const auto keepPane = [this] { m_chosenPanes.insert(m_actions.modes.first()->actionGroup()->checkedAction()); };
    if (keepsPane)
        keepPane();
    connect(&view, &SiteView::paneChanged, this, keepPane);
    connect(&view, &SiteView::paneChanged, this, &SiteControls::showPanesThatApply, Qt::QueuedConnection);
    connect(m_watch, &SystemsWatch::changed, this, &SiteControls::showPanesThatApply);
    connect(actions.readOnly, &QAction::triggered, this, &SiteControls::saveReadOnly);
    connect(this, &SiteControls::lookChanged, header, &HeaderBar::showLook);
    connect(header, &HeaderBar::settingsRequested, this, [this] { showSettings(SiteDialog::Page::Systems); });
    connect(m_notices, &ConnectionNotices::pageRequested, this, &SiteControls::showSettings);
    connect(m_notices, &ConnectionNotices::trustRequested, this,
            [this] { showSettings(SiteDialog::Page::Gateway)->gatewayPage().check(); });
    showPanesThatApply();
}

void SiteControls::introduce()
{
    m_notices->introduce();
}

SiteDialog *SiteControls::showSettings(SiteDialog::Page page)
{
    auto *dialog = new SiteDialog(m_view.site().connection(), *m_watch, m_keychain, &m_view);
    connect(dialog, &SiteDialog::lookChanged, this, &SiteControls::lookChanged);
    connect(&dialog->gatewayPage(), &GatewayPage::changed, this, &SiteControls::takeGateway);
    dialog->showPage(page);
    return dialog;
}

void SiteControls::showPanesThatApply()
{
    const QList<PaneInfo> infos = panes();
    bool hasCurrent = false;
    for (qsizetype i = 0; i < infos.size(); ++i) {
        QAction *mode = m_actions.modes[i];
        mode->setVisible(m_chosenPanes.contains(mode) || m_watch->applies(infos[i].name));
        m_actions.creations[i]->setEnabled(m_watch->applies(infos[i].name));
        hasCurrent = hasCurrent || (mode->isVisible() && mode->isChecked());
    }
    const auto first = std::ranges::find_if(m_actions.modes, &QAction::isVisible);
    if (!hasCurrent && first != m_actions.modes.end())
        (*first)->trigger();
}

void SiteControls::saveReadOnly(bool readOnly)
{
    const Status saved = site::SiteSettings::change(
        m_view.site().connection().key, [readOnly](site::SiteSettings &settings) { settings.readOnly = readOnly; });
    if (!saved)
        m_view.showError(saved.error());
}

void SiteControls::takeGateway(const site::Connection &connection)
{
    if (m_view.site().runner().isBusy() || m_view.finishTyping()) {
        m_notices->warn(Tr::tr("The gateway is saved. So as not to disturb the work under way, it takes effect when "
                               "you connect again."));
        return;
    }
    site::Connection next = connection;
    next.readOnly = m_view.site().runner().isReadOnly();
    emit reconnectRequested(next);
}

} // namespace tenure::ui
