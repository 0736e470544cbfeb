#include "ConnectionNotices.h"

#include "SystemsWatch.h"
#include "base/Tr.h"
#include "net/RequestLog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QDesktopServices>

namespace tenure::ui {
namespace {

/// Returns whether the banner needs its buttons: they are left alone while the text stays, so that none
/// vanishes under a click.
bool showOnce(Banner &banner, Tone tone, const QString &text)
{
    if (text.isEmpty())
        banner.hide();
    if (text.isEmpty() || (!banner.isHidden() && banner.text() == text))
        return false;
    banner.showMessage(tone, text);
    return true;
}

} // namespace

Availability clusterAvailability(const site::Snapshot &snapshot)
{
    if (snapshot.namespaces.state == Availability::State::Forbidden)
        return snapshot.tenants;
    return snapshot.namespaces;
}

ConnectionNotices::ConnectionNotices(site::Site &site, SystemsWatch &watch)
    : m_site(site), m_watch(watch), m_cluster(new Banner), m_gateway(new Banner), m_warning(new Banner),
      m_introduction(new Banner)
{
    setLayout(column({m_cluster, m_gateway, m_warning, m_introduction}, 0, 0.25));
    const net::Endpoint &cluster = site.connection().kubernetes;
    if (cluster.credentials)
        connect(cluster.credentials.get(), &net::Credentials::messagesChanged, this, &ConnectionNotices::showCluster);
    if (cluster.log) {
        connect(cluster.log.get(), &net::RequestLog::warned, this,
                [this](const QString &text) { warn(Tr::tr("The cluster warns: %1").arg(text)); });
    }
    connect(&site, &site::Site::changed, this, &ConnectionNotices::showCluster);
    connect(&site, &site::Site::changed, this, &ConnectionNotices::showGateway);
    connect(&site, &site::Site::problemsChanged, this, &ConnectionNotices::showGateway);
}

void ConnectionNotices::showCluster()
{
    net::Credentials *credentials = m_site.connection().kubernetes.credentials.get();
    if (!credentials)
        return;
    if (const QString said = credentials->messages().trimmed(); !said.isEmpty()) {
        static const QRegularExpression link(R"(https?://[^\s"'<>]+)");
        const QUrl address(link.match(said).captured());
        if (showOnce(*m_cluster, Tone::Busy, Tr::tr("Signing in to Kubernetes: %1").arg(said)) && !address.isEmpty())
            m_cluster->addButton(Tr::tr("Open Link"), [address] { QDesktopServices::openUrl(address); });
        return;
    }
    const Error error = clusterAvailability(m_site.snapshot()).error;
    if (showOnce(*m_cluster, Tone::Bad, error.kind == Error::Kind::Unauthenticated ? error.text() : QString()))
        m_cluster->addButton(Tr::tr("Sign In Again"), [credentials] { credentials->startOver(); });
}

void ConnectionNotices::showGateway()
{
    const Problems &problems = m_site.problems();
    const auto mismatch = std::ranges::find(problems, QString("site.mismatch"), &Problem::code);
    const Error &error = m_site.snapshot().hsm.error;
    const auto openSettings = [this] { emit pageRequested(SiteDialog::Page::Gateway); };
    if (mismatch != problems.end()) {
        if (showOnce(*m_gateway, Tone::Bad, mismatch->message))
            m_gateway->addButton(Tr::tr("Change Gateway…"), openSettings);
    } else if (error.kind == Error::Kind::Untrusted) {
        if (showOnce(*m_gateway, Tone::Warning, error.summary))
            m_gateway->addButton(Tr::tr("Check Certificate…"), [this] { emit trustRequested(); });
    } else if (showOnce(*m_gateway, Tone::Warning,
                        error.kind == Error::Kind::Unauthenticated ? error.summary : QString())) {
        m_gateway->addButton(Tr::tr("Sign In…"), openSettings);
    }
}

void ConnectionNotices::warn(const QString &text)
{
    if (m_warning->isHidden())
        m_warnings.clear();
    if (!m_warnings.contains(text))
        m_warnings.prepend(text);
    m_warning->showMessage(Tone::Warning, m_warnings.mid(0, 3).join(u'\n'));
    m_warning->addCloseButton();
}

void ConnectionNotices::introduce()
{
    connect(&m_watch, &SystemsWatch::changed, this, &ConnectionNotices::showIntroduction);
}

void ConnectionNotices::showIntroduction()
{
    const bool wasClosed = m_introduction->isHidden() && !m_introduction->text().isEmpty();
    if (wasClosed || !showOnce(*m_introduction, Tone::Good, m_watch.summary()))
        return;
    m_introduction->addButton(Tr::tr("Details…"), [this] { emit pageRequested(SiteDialog::Page::Systems); });
    m_introduction->addCloseButton();
}

} // namespace tenure::ui
