#include "SystemsPage.h"

#include "SystemsWatch.h"
#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QSslSocket>
#include <QTreeWidget>

namespace tenure::ui {

SystemsPage::SystemsPage(const site::Connection &connection, SystemsWatch &watch)
    : m_watch(watch), m_user(new Label(connection.user)), m_table(new QTreeWidget)
{
    const net::Endpoint &cluster = connection.kubernetes;
    const auto shown = [](const QUrl &url) { return new Label(url.toDisplayString(QUrl::RemoveUserInfo)); };
    auto *facts = new QFormLayout;
    facts->setHorizontalSpacing(2 * gap());
    const auto add = [facts](const QString &name, Label *value) {
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        facts->addRow(new Label(name, Tone::Neutral), value);
    };
    add(Tr::tr("Context"), new Label(connection.context));
    add(Tr::tr("Server"), shown(cluster.base));
    if (!cluster.proxy.isEmpty())
        add(Tr::tr("Proxy"), shown(cluster.proxy));
    if (cluster.base.scheme() != u"https" || cluster.tls.peerVerifyMode() == QSslSocket::VerifyNone)
        add(Tr::tr("Security"), new Label(Tr::tr("The kubeconfig leaves the server unverified."), Tone::Warning));
    add(Tr::tr("User"), m_user);
    if (connection.gateway)
        add(Tr::tr("Gateway"), shown(connection.gateway->base));

    styleList(m_table, Tr::tr("Systems"));
    m_table->setHeaderLabels({Tr::tr("System"), Tr::tr("Version"), Tr::tr("You may")});
    m_table->header()->resizeSection(0, 18 * gap());
    m_table->header()->resizeSection(1, 18 * gap());
    setLayout(column({column({facts}, 2), separator(), Grow{m_table}}, 0, 0));

    connect(&watch, &SystemsWatch::changed, this, &SystemsPage::refresh);
    refresh();
    watch.surveyAgain();
}

void SystemsPage::refresh()
{
    const site::Systems systems = m_watch.systems();
    if (!systems.user.isEmpty())
        m_user->setText(systems.user);
    m_table->clear();
    for (const site::System &system : systems.all) {
        const Availability &state = system.availability;
        const QString note = state.isLoading() ? Tr::tr("Looking…")
                             : state.isLive()  ? system.rights
                                               : state.error.summary;
        auto *item = new QTreeWidgetItem(m_table, {system.name, system.version, note});
        item->setToolTip(2, plainTip(state.isLive() ? note : state.error.text()));
        const bool isQuiet = state.isAbsent() || state.isLoading();
        item->setIcon(0,
                      isQuiet ? icon("minus", Tone::Neutral) : toneIcon(state.isLive() ? Tone::Good : Tone::Warning));
    }
}

} // namespace tenure::ui
