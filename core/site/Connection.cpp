#include "Connection.h"

#include "GatewaySignIn.h"
#include "base/Tr.h"
#include "kube/Kubeconfig.h"
#include "net/CrayConfig.h"
#include "net/RequestLog.h"

#include <QCommandLineParser>

namespace tenure::site {
namespace {

/// What was saved for one gateway, above all its way of signing in, is not used for another.
net::GatewaySettings chooseGateway(const net::GatewaySettings &given, const net::GatewaySettings &saved)
{
    if (!given.url.isEmpty() && given.address() != saved.address())
        return given;
    net::GatewaySettings chosen = saved;
    if (!given.caFile.isEmpty())
        chosen.caFile = given.caFile;
    chosen.tokenFile = given.tokenFile;
    return chosen;
}

} // namespace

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
    return {Tr::tr("Local files"), {}, {}, net::notConnected(), readOnly, readOnly, "offline"};
}

Result<Connection> Connection::resolve(const ConnectOptions &options)
{
    const auto config = kube::Kubeconfig::load(options.kubeconfig);
    if (!config)
        return config.error();
    const QString context = options.context.isEmpty() ? config->currentContext() : options.context;
    auto endpoint = config->endpoint(context, options.usesTerminal);
    if (!endpoint)
        return endpoint.error();
    endpoint->log = std::make_shared<net::RequestLog>();

    const QString key = SiteSettings::keyOf(context, config->serverOf(context));
    const SiteSettings saved = SiteSettings::load(key);
    const Connection connection{.context = context,
                                .user = config->userOf(context),
                                .kubernetes = *endpoint,
                                .gateway = net::notConnected(),
                                .readOnly = options.readOnly || saved.readOnly,
                                .isAlwaysReadOnly = options.readOnly,
                                .key = key,
                                .homeNamespace = config->namespaceOf(context)};
    return connection.withGateway(chooseGateway(options.gateway, saved.gateway));
}

Connection Connection::withGateway(const net::GatewaySettings &settings) const
{
    Connection connection = *this;
    connection.signIn.reset();
    net::GatewaySettings &chosen = connection.gatewaySettings = settings;
    const auto cray = net::CrayConfig::load();
    if (chosen.url.isEmpty() && cray)
        chosen.url = cray->gateway;
    connection.gateway = chosen.url.isEmpty() && !cray ? cray.error() : net::gatewayEndpoint(chosen);
    if (!connection.gateway)
        return connection;

    if (cray && chosen.signIn == net::GatewaySettings::SignIn::Cray && !cray->tenant.isEmpty() &&
        net::GatewaySettings{.url = cray->gateway}.address() == chosen.address())
        connection.gateway->headers.emplaceBack("Cray-Tenant-Name", cray->tenant.toUtf8());
    connection.signIn = std::make_shared<GatewaySignIn>(chosen, kubernetes, key);
    connection.gateway->credentials = connection.signIn;
    connection.gateway->log = kubernetes.log;
    return connection;
}

} // namespace tenure::site
