#include "Gateway.h"

#include "Proxy.h"
#include "base/TextFile.h"
#include "base/Tr.h"

#include <QJsonDocument>

namespace tenure::net {

GatewaySettings GatewaySettings::fromEnvironment()
{
    return {qEnvironmentVariable("TENURE_GATEWAY"), qEnvironmentVariable("TENURE_GATEWAY_CA"),
            qEnvironmentVariable("CRAY_CREDENTIALS")};
}

QUrl GatewaySettings::address() const
{
    const QString text = url.trimmed();
    QUrl address(text.isEmpty() || text.contains("://") ? text : "https://" + text);
    if (address.path() == u"/")
        address.setPath({});
    return address.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
}

Result<Endpoint> gatewayEndpoint(const GatewaySettings &settings)
{
    if (settings.url.isEmpty()) {
        return Error(Error::Kind::NotFound, Tr::tr("No CSM gateway is set, so HSM cannot be asked about nodes."),
                     Tr::tr("Name it in Site Settings, or with --gateway or TENURE_GATEWAY."));
    }
    Endpoint endpoint;
    endpoint.system = Tr::tr("The CSM gateway");
    endpoint.base = settings.address();
    endpoint.pulsePath = "/apis/smd/hsm/v2/service/liveness";
    endpoint.trusted = QSslCertificate(settings.trustedPem);
    endpoint.trustAdvice =
        Tr::tr("Name its certificate authority in Site Settings, or with --gateway-ca or TENURE_GATEWAY_CA.");
    endpoint.signInAdvice = settings.signIn == GatewaySettings::SignIn::Cray
                                ? Tr::tr("Sign in again with “cray auth login”.")
                                : Tr::tr("Sign in again in Site Settings.");
    if (endpoint.base.scheme() != "https" || endpoint.base.host().isEmpty()) {
        return Error(Error::Kind::Untrusted, Tr::tr("The CSM gateway's address is not an https:// address."),
                     Tr::tr("Correct it in Site Settings, --gateway or TENURE_GATEWAY."));
    }
    const auto proxy = checkedProxy(settings.proxy, endpoint.base);
    if (!proxy)
        return proxy.error();
    endpoint.proxy = *proxy;
    if (settings.caFile.isEmpty())
        return endpoint;
    const auto pem = readTextFile(settings.caFile);
    const auto authorities = QSslCertificate::fromData(pem ? pem->toUtf8() : QByteArray());
    if (authorities.isEmpty()) {
        return Error(Error::Kind::Untrusted,
                     pem ? Tr::tr("%1 holds no PEM certificate.").arg(settings.caFile) : pem.error().summary,
                     endpoint.trustAdvice);
    }
    endpoint.tls.setCaCertificates(authorities);
    return endpoint;
}

Result<Endpoint> keycloakEndpoint(GatewaySettings settings)
{
    if (!settings.keycloakUrl.isEmpty())
        settings.url = settings.keycloakUrl;
    auto endpoint = gatewayEndpoint(settings);
    if (endpoint) {
        endpoint->system = Tr::tr("Keycloak");
        endpoint->pulsePath.clear();
    }
    return endpoint;
}

Task<Result<QByteArray>> askService(HttpClient &http, Request request)
{
    const auto response = co_await http.send(request);
    if (!response)
        co_return response.error();
    if (!response->ok())
        co_return http.refusal(response->status, QJsonDocument::fromJson(response->body)["detail"].toString());
    co_return response->body;
}

} // namespace tenure::net
