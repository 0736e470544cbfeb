#pragma once

#include "HttpClient.h"

namespace tenure::net {

/// How to reach CSM's API gateway, and how to sign in to it.
struct GatewaySettings {
    enum class SignIn {
        Cray,        ///< With the cray CLI's token file.
        Keycloak,    ///< With a name and password.
        AdminClient, ///< With the cluster's admin-client-auth secret.
    };

    /// From TENURE_GATEWAY, TENURE_GATEWAY_CA and CRAY_CREDENTIALS.
    static GatewaySettings fromEnvironment();

    /// `url`, in one spelling.
    QUrl address() const;
    bool operator==(const GatewaySettings &) const = default;

    QString url; ///< Empty where there is none.
    QString caFile;
    QString tokenFile; ///< In the format of the cray CLI, which may renew it at any time.
    SignIn signIn = SignIn::Cray;
    QString keycloakUrl; ///< Empty where the gateway serves Keycloak too.
    QString proxy;       ///< Empty for the environment's.
    QString user;
    bool staysSignedIn = false; ///< The refresh token is kept in the system keychain.
    QByteArray trustedPem;      ///< A certificate whose fingerprint the user has accepted.
};

/// The gateway, as yet without credentials. NotFound if none is set.
Result<Endpoint> gatewayEndpoint(const GatewaySettings &settings);
/// The server that gives the gateway's tokens.
Result<Endpoint> keycloakEndpoint(GatewaySettings settings);

/// The body of a successful answer from a service behind the gateway, whose failures are problem+json.
Task<Result<QByteArray>> askService(HttpClient &http, Request request);

} // namespace tenure::net
