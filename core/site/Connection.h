#pragma once

#include "SiteSettings.h"

class QCommandLineParser;

namespace tenure::site {

class GatewaySignIn;

/// Which site to connect to, as the user says it.
struct ConnectOptions {
    /// Declares the options that the window and tenurectl share.
    static void addTo(QCommandLineParser &parser);
    /// Those options, over the environment.
    static ConnectOptions from(const QCommandLineParser &parser);

    QString kubeconfig;           ///< Empty for KUBECONFIG or the default.
    QString context;              ///< Empty for the current one.
    net::GatewaySettings gateway; ///< What it leaves empty comes from the SiteSettings, or else the cray CLI.
    bool readOnly = false;
    bool usesTerminal = false; ///< A credential plugin may talk to the user there.
};

/// The same, with the files read. The context is pinned from here on.
struct Connection {
    static Result<Connection> resolve(const ConnectOptions &options);
    /// No cluster at all, for working on local files.
    static Connection offline(bool readOnly = false);
    bool isOffline() const { return kubernetes.base.isEmpty(); }

    /// The same cluster with this gateway, to which nobody is signed in yet.
    [[nodiscard]] Connection withGateway(const net::GatewaySettings &settings) const;

    QString context;
    QString user;
    net::Endpoint kubernetes;
    Result<net::Endpoint> gateway; ///< Without one, all but HSM and BOS still works.
    bool readOnly = false;
    bool isAlwaysReadOnly = false; ///< By the command line, rather than by the SiteSettings.

    QString key;           ///< Of its SiteSettings.
    QString homeNamespace; ///< The context's.
    net::GatewaySettings gatewaySettings;
    std::shared_ptr<GatewaySignIn> signIn; ///< There if `gateway` is.
};

} // namespace tenure::site
