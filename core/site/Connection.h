#pragma once

#include "net/Gateway.h"

class QCommandLineParser;

namespace tenure::site {

/// Which site to connect to, as the user says it.
struct ConnectOptions {
    /// Declares the options that the window and tenurectl share.
    static void addTo(QCommandLineParser &parser);
    /// Those options, over the environment.
    static ConnectOptions from(const QCommandLineParser &parser);

    QString kubeconfig; ///< Empty for KUBECONFIG or the default.
    QString context;    ///< Empty for the current one.
    net::GatewaySettings gateway;
    bool readOnly = false;
};

/// The same, with the files read. The context is pinned from here on.
struct Connection {
    static Result<Connection> resolve(const ConnectOptions &options);
    /// No cluster at all, for working on local files.
    static Connection offline(bool readOnly = false);
    bool isOffline() const { return kubernetes.base.isEmpty(); }

    QString context;
    QString user;
    net::Endpoint kubernetes;
    Result<net::Endpoint> gateway; ///< Without one, all but HSM and BOS still works.
    bool readOnly = false;
};

} // namespace tenure::site
