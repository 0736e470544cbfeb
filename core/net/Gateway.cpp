#include "Gateway.h"

#include "base/TextFile.h"
#include "base/Tr.h"

#include <QJsonDocument>

namespace tenure::net {
namespace {

Result<QString> accessTokenIn(const QString &file)
{
    const QString advice = Tr::tr("Sign in with “cray auth login” and set CRAY_CREDENTIALS to the token file.");
    if (file.isEmpty())
        return Error(Error::Kind::Unauthenticated, Tr::tr("There is no token for the CSM gateway."), advice);
    const auto text = readTextFile(file);
    if (!text)
        return Error(Error::Kind::Unauthenticated, text.error().summary, advice);
    const QString token = QJsonDocument::fromJson(text->toUtf8())["access_token"].toString();
    if (token.isEmpty())
        return Error(Error::Kind::Unauthenticated, Tr::tr("%1 is not JSON with an access_token.").arg(file), advice);
    return token;
}

} // namespace

GatewaySettings GatewaySettings::fromEnvironment()
{
    return {qEnvironmentVariable("TENURE_GATEWAY"), qEnvironmentVariable("TENURE_GATEWAY_CA"),
            qEnvironmentVariable("CRAY_CREDENTIALS")};
}

Result<Endpoint> gatewayEndpoint(const GatewaySettings &settings)
{
    if (settings.url.isEmpty()) {
        return Error(Error::Kind::NotFound, Tr::tr("No CSM gateway is set, so HSM cannot be asked about nodes."),
                     Tr::tr("Name it with --gateway or TENURE_GATEWAY."));
    }
    Endpoint endpoint;
    endpoint.system = Tr::tr("The CSM gateway");
    endpoint.base = QUrl(settings.url.contains("://") ? settings.url : "https://" + settings.url);
    endpoint.trustAdvice = Tr::tr("Name its certificate authority with --gateway-ca or TENURE_GATEWAY_CA.");
    endpoint.signInAdvice = Tr::tr("Sign in again with “cray auth login”.");
    endpoint.token = [file = settings.tokenFile] { return accessTokenIn(file); };
    if (endpoint.base.scheme() != "https" || endpoint.base.host().isEmpty()) {
        return Error(Error::Kind::Untrusted, Tr::tr("The CSM gateway's address is not an https:// address."),
                     Tr::tr("Correct --gateway or TENURE_GATEWAY."));
    }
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
