#include "GatewayPage.h"

#include "SettingsForm.h"
#include "base/Tr.h"
#include "net/CrayConfig.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QTimer>

namespace tenure::ui {

GatewayPage::GatewayPage(site::Connection connection, site::Keychain keychain)
    : m_connection(std::move(connection)), m_keychain(std::move(keychain)),
      m_trustedPem(m_connection.gatewaySettings.trustedPem), m_trustedFor(m_connection.gatewaySettings.address()),
      m_way(new QComboBox), m_stay(new QCheckBox(Tr::tr("Stay signed in, through the system &keychain"))),
      m_banner(new Banner), m_check(new QPushButton(Tr::tr("&Save and Connect")))
{
    const net::GatewaySettings &now = m_connection.gatewaySettings;
    auto *fromCray = new QPushButton(Tr::tr("From cray"));
    auto *browse = new QPushButton(Tr::tr("Browse…"));
    for (QPushButton *button : {fromCray, browse}) {
        button->setAutoDefault(false);
        button->setMinimumWidth(12 * gap());
    }
    m_way->addItems({Tr::tr("The cray CLI's token"), Tr::tr("A Keycloak name and password"),
                     Tr::tr("The cluster's admin-client-auth secret")});
    m_way->setCurrentIndex(int(now.signIn));
    m_stay->setChecked(now.staysSignedIn);

    auto *form = new SettingsForm;
    m_url = form->addText(Tr::tr("Gateway address"), now.url, "https://api.cmn.example.org", fromCray);
    m_authority = form->addText(Tr::tr("Certificate authority"), now.caFile,
                                m_trustedPem.isEmpty() ? Tr::tr("This machine's authorities")
                                                       : Tr::tr("The certificate that you have trusted"),
                                browse);
    m_keycloak = form->addText(Tr::tr("Keycloak address"), now.keycloakUrl, Tr::tr("The gateway's"));
    m_proxy =
        form->addText(Tr::tr("Proxy"), now.proxy, Tr::tr("As HTTPS_PROXY says; or such as socks5://localhost:1080"));
    form->addField(Tr::tr("Sign in with"), m_way);
    m_wayNote = form->addNote();
    auto *person = new SettingsForm;
    person->setContentsMargins({});
    m_user = person->addText(Tr::tr("User name"), now.user, {});
    m_password = person->addText(Tr::tr("Password"), {}, {});
    m_password->setEchoMode(QLineEdit::Password);
    m_code = person->addText(Tr::tr("One-time code"), {}, Tr::tr("Only if your site asks for one"));
    person->addRow(QString(), m_stay);
    m_person = widgetWith(person);
    setLayout(column({form, m_person, m_banner, Stretch(), row({Stretch(), m_check})}, 2));

    connect(fromCray, &QPushButton::clicked, this, &GatewayPage::takeCraySettings);
    connect(browse, &QPushButton::clicked, this, &GatewayPage::chooseAuthority);
    connect(m_way, &QComboBox::currentIndexChanged, this, &GatewayPage::showWay);
    connect(m_check, &QPushButton::clicked, this, &GatewayPage::check);
    connect(m_password, &QLineEdit::returnPressed, m_check, &QPushButton::click);
    connect(m_code, &QLineEdit::returnPressed, m_check, &QPushButton::click);
    m_check->setAutoDefault(false);
    showWay();
}

GatewayPage::~GatewayPage()
{
    m_scope.close();
}

void GatewayPage::showWay()
{
    const QStringList notes{
        Tr::tr("From “cray auth login” or CRAY_CREDENTIALS. Tenure renews it, and leaves its file alone."),
        Tr::tr("The password goes to Keycloak and is not kept."),
        Tr::tr("Tenure reads the secret with your kubeconfig and sends it to Keycloak. CSM's logs will name "
               "admin-client, not you.")};
    m_wayNote->setText(notes[m_way->currentIndex()]);
    m_person->setVisible(settings().signIn == net::GatewaySettings::SignIn::Keycloak);
}

net::GatewaySettings GatewayPage::settings() const
{
    net::GatewaySettings typed{.url = m_url->text().trimmed(),
                               .caFile = m_authority->text().trimmed(),
                               .signIn = net::GatewaySettings::SignIn(m_way->currentIndex()),
                               .keycloakUrl = m_keycloak->text().trimmed(),
                               .proxy = m_proxy->text().trimmed(),
                               .user = m_user->text().trimmed(),
                               .staysSignedIn = m_stay->isChecked()};
    // Neither a token nor trust carries over to another address.
    const net::GatewaySettings &before = m_connection.gatewaySettings;
    if (before.url.isEmpty() || typed.address() == before.address())
        typed.tokenFile = before.tokenFile;
    if (typed.address() == m_trustedFor && typed.caFile.isEmpty())
        typed.trustedPem = m_trustedPem;
    return typed;
}

void GatewayPage::takeCraySettings()
{
    const auto cray = net::CrayConfig::load();
    if (!cray || cray->gateway.isEmpty()) {
        m_banner->showMessage(Tone::Warning, cray ? Tr::tr("The cray CLI names no gateway here. Run “cray init”.")
                                                  : cray.error().text());
        return;
    }
    m_url->setText(cray->gateway);
    m_user->setText(cray->user);
}

void GatewayPage::chooseAuthority()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Certificate Authority"), m_authority->text(),
                                                      Tr::tr("Certificates (*.crt *.pem);;All files (*)"));
    if (!path.isEmpty())
        m_authority->setText(path);
}

void GatewayPage::check()
{
    const net::GatewaySettings typed = settings();
    if (!QUrl(typed.proxy).password().isEmpty()) {
        m_banner->showMessage(Tone::Bad, Tr::tr("Tenure saves no passwords. Name such a proxy in HTTPS_PROXY."));
        return;
    }
    const bool isSame = m_connection.signIn && typed == m_connection.gatewaySettings;
    const site::Connection candidate = isSame ? m_connection : m_connection.withGateway(typed);
    if (candidate.gateway.failedWith(Error::Kind::NotFound)) {
        accept(candidate);
        return;
    }
    m_check->setEnabled(false);
    m_banner->showMessage(Tone::Busy, Tr::tr("Asking the gateway…"));
    QCoro::connect(tryOut(candidate), this, [this, candidate](const Status &answered) {
        if (m_scope.isClosed())
            return;
        m_check->setEnabled(true);
        if (answered)
            accept(candidate);
        else if (answered.failedWith(Error::Kind::Untrusted) && candidate.gateway)
            offerTrust(candidate, answered.error());
        else
            m_banner->showMessage(Tone::Bad, answered.error().text());
    });
}

Task<Status> GatewayPage::tryOut(site::Connection candidate)
{
    if (!candidate.gateway)
        co_return candidate.gateway.error();
    candidate.signIn->setKeychain(m_keychain);
    candidate.signIn->startOver();
    if (m_person->isVisibleTo(this) && !m_password->text().isEmpty()) {
        // The sign-in has a scope of its own, which may outlive this page.
        const auto ended = m_scope.pending<Ok>();
        QCoro::connect(
            candidate.signIn->signIn(m_password->text(), m_code->text().trimmed()), this,
            [this, ended](const Status &signedIn) { QTimer::singleShot(0, this, [=] { ended.finish(signedIn); }); });
        if (const Status signedIn = co_await ended; !signedIn)
            co_return signedIn;
    }
    const net::Request request("GET", "/apis/smd/hsm/v2/service/ready");
    const auto reply = co_await net::askService(m_http.emplace(m_scope, *candidate.gateway), request);
    // A gateway that forbids HSM has taken the token, which is all that is asked here.
    co_return reply.failedWith(Error::Kind::Forbidden) ? Status(Ok()) : statusOf(reply);
}

void GatewayPage::offerTrust(const site::Connection &candidate, const Error &refusal)
{
    m_banner->showMessage(Tone::Bad, refusal.summary);
    const net::Endpoint &gateway = *candidate.gateway;
    QCoro::connect(
        net::presentedAuthority(m_scope, gateway), this, [this, gateway, refusal](const Result<QSslCertificate> &seen) {
            // Trusting it again would not mend a wrong name or date.
            if (!seen || *seen == gateway.trusted)
                return;
            const QString digest = net::fingerprint(*seen);
            const qsizetype half = digest.size() / 2 + 1;
            m_banner->showMessage(
                Tone::Warning,
                Tr::tr("%1\n\nIt presents “%2”, valid until %3, with the SHA-256 fingerprint\n%4\n%5\nTrust it only if "
                       "that is your site's.")
                    .arg(refusal.summary, seen->subjectDisplayName(), seen->expiryDate().date().toString(Qt::ISODate),
                         digest.first(half), digest.sliced(half)));
            m_banner->addButton(Tr::tr("Trust for This Site"), [this, pem = seen->toPem(), address = gateway.base] {
                m_trustedPem = pem;
                m_trustedFor = address;
                m_authority->clear();
                check();
            });
            m_banner->addButton(Tr::tr("Choose File…"), [this] { chooseAuthority(); });
        });
}

void GatewayPage::accept(const site::Connection &candidate)
{
    m_password->clear();
    m_code->clear();
    const Status stored = site::SiteSettings::change(
        candidate.key, [&candidate](site::SiteSettings &saved) { saved.gateway = candidate.gatewaySettings; });
    if (!stored) {
        m_banner->showMessage(Tone::Bad, stored.error().text());
        return;
    }
    m_banner->showMessage(Tone::Good,
                          candidate.gateway ? Tr::tr("The gateway answers.") : Tr::tr("No gateway is set."));
    if (candidate.signIn == m_connection.signIn)
        return;
    if (m_connection.signIn)
        m_connection.signIn->forget();
    emit changed(m_connection = candidate);
}

} // namespace tenure::ui
