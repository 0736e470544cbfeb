#pragma once

#include "HttpClient.h"

namespace tenure::net {

/// How to reach CSM's API gateway.
struct GatewaySettings {
    /// From TENURE_GATEWAY, TENURE_GATEWAY_CA and CRAY_CREDENTIALS.
    static GatewaySettings fromEnvironment();

    QString url; ///< Empty where there is none.
    QString caFile;
    QString tokenFile; ///< In the format of the cray CLI, which may renew it at any time.
};

/// NotFound if no gateway is set.
Result<Endpoint> gatewayEndpoint(const GatewaySettings &settings);

/// The body of a successful answer from a service behind the gateway, whose failures are problem+json.
Task<Result<QByteArray>> askService(HttpClient &http, Request request);

} // namespace tenure::net
