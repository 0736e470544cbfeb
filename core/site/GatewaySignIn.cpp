#include "GatewaySignIn.h"

#include "base/Assign.h"
#include "base/TextFile.h"
#include "base/Tr.h"
#include "net/CrayConfig.h"

#include <QFile>
#include <QJsonDocument>

namespace tenure::site {
namespace {

using SignInWay = net::GatewaySettings::SignIn;

constexpr auto keycloakTokenPath = "/keycloak/realms/shasta/protocol/openid-connect/token";
constexpr auto personsClient = "shasta";
// Short, so that a new “cray auth login” is soon noticed.
constexpr std::chrono::seconds longestGatewayRest(4);

Result<QJsonObject> readCrayTokens(const QString &file)
{
    const QString advice = Tr::tr("Sign in with “cray auth login”, set CRAY_CREDENTIALS to its token file, or sign in "
                                  "in Site Settings.");
    if (file.isEmpty())
        return Error(Error::Kind::Unauthenticated, Tr::tr("There is no token for the CSM gateway."), advice);
    const auto text = readTextFile(file);
    if (!text)
        return Error(Error::Kind::Unauthenticated, text.error().summary, advice);
    const QJsonObject tokens = QJsonDocument::fromJson(text->toUtf8()).object();
    if (tokens["access_token"].toString().isEmpty())
        return Error(Error::Kind::Unauthenticated, Tr::tr("%1 is not JSON with an access_token.").arg(file), advice);
    return tokens;
}

} // namespace

GatewaySignIn::GatewaySignIn(net::GatewaySettings settings, const net::Endpoint &cluster, const QString &siteKey)
    : Credentials(longestGatewayRest), m_settings(std::move(settings)), m_clusterEndpoint(cluster),
      m_entry(QStringList{siteKey, m_settings.user, m_settings.address().toString(), m_settings.keycloakUrl}.join(u' '))
{
}

QString GatewaySignIn::tokenFile() const
{
    if (!m_settings.tokenFile.isEmpty())
        return m_settings.tokenFile;
    const auto cray = net::CrayConfig::load();
    const QString file = cray ? cray->tokenFileFor(m_settings.address()) : QString();
    return QFile::exists(file) ? file : QString();
}

Task<Result<net::Grant>> GatewaySignIn::fetch()
{
    if (m_settings.signIn == SignInWay::AdminClient)
        return fetchAsAdminClient();
    // A program without a keychain has nobody to ask for a password either.
    const bool fallsBack = !m_keychain.read && m_refreshToken.isEmpty();
    return m_settings.signIn == SignInWay::Cray || fallsBack || !m_fileToken.isEmpty() ? fetchAsCray()
                                                                                       : fetchAsPerson();
}

Task<Result<net::Grant>> GatewaySignIn::fetchAsCray()
{
    const auto file = readCrayTokens(tokenFile());
    if (!file)
        co_return file.error();
    const QString token = file->value("access_token").toString();
    const QJsonValue expiresAt = file->value("expires_at");
    const QDateTime expiry = expiresAt.isDouble() ? QDateTime::fromMSecsSinceEpoch(qint64(expiresAt.toDouble() * 1000))
                                                  : net::expiryOf(token);
    if (assignIfDifferent(m_fileToken, token)) {
        m_refreshToken = file->value("refresh_token").toString();
        if (!expiry.isValid() || expiry > QDateTime::currentDateTimeUtc())
            co_return net::grantUntil(token, expiry);
    }
    // With no way to renew, the gateway decides: this machine's clock may be wrong.
    if (m_refreshToken.isEmpty())
        co_return net::Grant{.token = token};
    const QString client = file->value("client_id").toString(personsClient);
    co_return co_await refresh(client);
}

Task<Result<net::Grant>> GatewaySignIn::fetchAsPerson()
{
    if (m_refreshToken.isEmpty() && m_settings.staysSignedIn && !std::exchange(m_hasReadKeychain, true)) {
        const auto found = scope().pending<QString>();
        m_keychain.read(m_entry, [found](const QString &secret) { found.finish(secret); });
        const auto kept = co_await found;
        if (!kept)
            co_return kept.error();
        if (m_refreshToken.isEmpty())
            m_refreshToken = *kept;
    }
    if (m_refreshToken.isEmpty()) {
        co_return Error(Error::Kind::Unauthenticated, Tr::tr("You are not signed in to the CSM gateway."),
                        Tr::tr("Sign in in Site Settings."));
    }
    const QString client = personsClient;
    co_return co_await refresh(client);
}

Task<Result<net::Grant>> GatewaySignIn::fetchAsAdminClient()
{
    if (!m_cluster)
        m_cluster.emplace(scope(), m_clusterEndpoint);
    const kube::Resource secrets = kube::Resource("v1", "secrets").in("default");
    const auto secret = co_await m_cluster->get(secrets, "admin-client-auth");
    if (secret.failedWith(Error::Kind::NotFound) || secret.failedWith(Error::Kind::Forbidden)) {
        co_return Error(Error::Kind::Unauthenticated,
                        Tr::tr("The secret admin-client-auth cannot be read. %1").arg(secret.error().summary),
                        Tr::tr("Choose another way to sign in in Site Settings."));
    }
    if (!secret)
        co_return secret.error();
    const QByteArray value = QByteArray::fromBase64(secret->value("data")["client-secret"].toString().toLatin1());
    const net::Form form{{"grant_type", "client_credentials"},
                         {"client_id", "admin-client"},
                         {"client_secret", QString::fromUtf8(value)}};
    co_return co_await ask(form);
}

Task<Result<net::Grant>> GatewaySignIn::refresh(QString client)
{
    const net::Form form{{"grant_type", "refresh_token"}, {"refresh_token", m_refreshToken}, {"client_id", client}};
    const auto grant = co_await ask(form);
    if (grant.failedWith(Error::Kind::Unauthenticated) && m_refreshToken == form[1].second)
        m_refreshToken.clear();
    co_return grant;
}

Task<Result<net::Grant>> GatewaySignIn::ask(net::Form form)
{
    if (!m_keycloak) {
        auto endpoint = net::keycloakEndpoint(m_settings);
        if (!endpoint)
            co_return endpoint.error();
        endpoint->log = m_clusterEndpoint.log;
        m_keycloak.emplace(scope(), *endpoint);
    }
    const QDateTime askedAt = QDateTime::currentDateTimeUtc();
    const auto tokens = co_await net::requestTokens(*m_keycloak, keycloakTokenPath, form);
    if (!tokens)
        co_return tokens.error();
    m_refreshToken = tokens->value("refresh_token").toString(m_refreshToken);
    remember();
    const qint64 lifetime = tokens->value("expires_in").toInteger();
    co_return net::grantUntil(tokens->value("access_token").toString(),
                              lifetime > 0 ? askedAt.addSecs(lifetime) : QDateTime());
}

Task<Status> GatewaySignIn::signIn(QString password, QString code)
{
    net::Form form{{"grant_type", "password"},
                   {"client_id", personsClient},
                   {"username", m_settings.user},
                   {"password", password}};
    if (!code.isEmpty())
        form += net::Form{{"rsa_username", m_settings.user}, {"rsa_otp", code}};
    const auto grant = co_await ask(form);
    if (grant.failedWith(Error::Kind::Unauthenticated))
        co_return Error(Error::Kind::Unauthenticated, grant.error().summary,
                        Tr::tr("Check the name and the password."));
    if (!grant)
        co_return grant.error();
    m_fileToken.clear();
    setGrant(*grant);
    startOver();
    co_return Ok();
}

void GatewaySignIn::remember()
{
    if (m_settings.signIn == SignInWay::Keycloak && m_settings.staysSignedIn && m_keychain.write)
        m_keychain.write(m_entry, m_refreshToken);
}

void GatewaySignIn::forget()
{
    if (m_settings.staysSignedIn && m_keychain.write)
        m_keychain.write(m_entry, {});
    m_settings.staysSignedIn = false;
}

} // namespace tenure::site
