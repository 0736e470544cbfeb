#include "Connection.h"

#include "base/Tr.h"
#include "kube/Kubeconfig.h"

#include <QCommandLineParser>

namespace tenure::site {

void ConnectOptions::addTo(QCommandLineParser &parser)
{
    parser.addOptions({
        {"kubeconfig", Tr::tr("The kubeconfig file, in place of KUBECONFIG or ~/.kube/config."), "FILE"},
        {"context", Tr::tr("The kubeconfig's context, in place of the current one."), "NAME"},
        {"gateway", Tr::tr("The CSM gateway, in place of TENURE_GATEWAY."), "URL"},
        {"gateway-ca", Tr::tr("The gateway's certificate authority, in place of TENURE_GATEWAY_CA."), "FILE"},
        {"read-only", Tr::tr("Refuse every change.")},
    });
}

ConnectOptions ConnectOptions::from(const QCommandLineParser &parser)
{
    ConnectOptions options{parser.value("kubeconfig"), parser.value("context"), net::GatewaySettings::fromEnvironment(),
                           parser.isSet("read-only")};
    if (parser.isSet("gateway"))
        options.gateway.url = parser.value("gateway");
    if (parser.isSet("gateway-ca"))
        options.gateway.caFile = parser.value("gateway-ca");
    return options;
}

Connection Connection::offline(bool readOnly)
{
    return {Tr::tr("Local files"), {}, {}, net::notConnected(), readOnly};
}

Result<Connection> Connection::resolve(const ConnectOptions &options)
{
    const auto config = kube::Kubeconfig::load(options.kubeconfig);
    if (!config)
        return config.error();
    const QString context = options.context.isEmpty() ? config->currentContext() : options.context;
    const auto endpoint = config->endpoint(context);
    if (!endpoint)
        return endpoint.error();
    return Connection{context, config->userOf(context), *endpoint, net::gatewayEndpoint(options.gateway),
                      options.readOnly};
}

} // namespace tenure::site
