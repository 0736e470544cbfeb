#include "OidcProvider.h"

#include "base/Tr.h"
#include "net/OAuth.h"
#include "net/Proxy.h"

#include <QJsonDocument>

namespace tenure::kube {

Result<std::shared_ptr<net::Credentials>> OidcProvider::from(const ConfigEntry &provider)
{
    if (provider.text("name") != u"oidc") {
        return provider.fault(
            Tr::tr("The auth-provider “%1” is gone from kubectl too; use its exec plugin.").arg(provider.text("name")));
    }
    const ConfigEntry config = provider.part("config");
    if (config.text("idp-issuer-url").isEmpty() || config.text("client-id").isEmpty())
        return provider.fault(Tr::tr("Its oidc auth-provider needs idp-issuer-url and client-id."));
    const auto oidc = std::make_shared<OidcProvider>();
    oidc->m_config = config;
    return std::shared_ptr<net::Credentials>(oidc);
}

Result<net::Endpoint> OidcProvider::endpointAt(const QString &url) const
{
    net::Endpoint endpoint;
    endpoint.system = Tr::tr("The identity provider");
    endpoint.base = QUrl(url);
    endpoint.trustAdvice = Tr::tr("Check idp-certificate-authority in the kubeconfig.");
    endpoint.signInAdvice = Tr::tr("Sign in again, and put the new tokens into the kubeconfig.");
    if (endpoint.base.scheme() != u"https")
        return m_config.fault(Tr::tr("Its identity provider has no https:// address for renewing the id-token."));
    const auto proxy = net::checkedProxy({}, endpoint.base);
    const auto authority = m_config.pem("idp-certificate-authority");
    if (!proxy || !authority)
        return proxy ? authority.error() : proxy.error();
    endpoint.proxy = *proxy;
    if (!authority->isEmpty())
        endpoint.tls.setCaCertificates(QSslCertificate::fromData(*authority));
    return endpoint;
}

Task<Result<net::Grant>> OidcProvider::fetch()
{
    const QString given = m_config.text("id-token");
    if (serial() == 0 && net::expiryOf(given) > QDateTime::currentDateTimeUtc())
        co_return net::grantUntil(given, net::expiryOf(given));

    const auto issuer = endpointAt(m_config.text("idp-issuer-url"));
    if (!issuer)
        co_return issuer.error();
    net::HttpClient &directory = m_directory ? *m_directory : m_directory.emplace(scope(), *issuer);
    if (m_config.text("refresh-token").isEmpty())
        co_return directory.refusal(401, Tr::tr("the id-token has expired, and there is no refresh-token"));
    const net::Request lookUp("GET", "/.well-known/openid-configuration");
    const auto found = co_await directory.send(lookUp);
    if (!found)
        co_return found.error();
    if (!found->ok())
        co_return directory.refusal(502, Tr::tr("it does not say where tokens are renewed"));
    const auto endpoint = endpointAt(QJsonDocument::fromJson(found->body).object().value("token_endpoint").toString());
    if (!endpoint)
        co_return endpoint.error();

    net::HttpClient &http = m_tokens ? *m_tokens : m_tokens.emplace(scope(), *endpoint);
    net::Form form{{"grant_type", "refresh_token"},
                   {"refresh_token", m_config.text("refresh-token")},
                   {"client_id", m_config.text("client-id")}};
    if (!m_config.text("client-secret").isEmpty())
        form.emplaceBack("client_secret", m_config.text("client-secret"));
    const QString path;
    const auto tokens = co_await net::requestTokens(http, path, form);
    if (!tokens)
        co_return tokens.error();
    if (tokens->contains("refresh_token"))
        m_config.fields["refresh-token"] = tokens->value("refresh_token");
    const QString token = tokens->value("id_token").toString();
    if (token.isEmpty())
        co_return http.refusal(401, Tr::tr("it gave no id_token"));
    co_return net::grantUntil(token, net::expiryOf(token));
}

} // namespace tenure::kube
