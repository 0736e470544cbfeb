#pragma once

#include "kube/Client.h"
#include "net/Gateway.h"
#include "net/OAuth.h"

namespace tenure::site {

/// Where a refresh token may outlive the program.
struct Keychain {
    /// Gives `found` the secret, or an empty one.
    std::function<void(const QString &entry, const std::function<void(const QString &)> &found)> read;
    /// An empty secret removes the entry.
    std::function<void(const QString &entry, const QString &secret)> write;
};

/// Gets and renews the gateway's token in the way that the settings name. It keeps no password, and writes
/// no token anywhere but to the Keychain.
class GatewaySignIn : public net::Credentials
{
    Q_OBJECT

public:
    /// `cluster` is asked only for the admin-client-auth secret. `siteKey` names the keychain's entry.
    GatewaySignIn(net::GatewaySettings settings, const net::Endpoint &cluster, const QString &siteKey);
    ~GatewaySignIn() override { scope().close(); }

    void setKeychain(Keychain keychain) { m_keychain = std::move(keychain); }
    /// Signs in as the settings' user. `code` is the one-time code that some sites ask for, or empty.
    Task<Status> signIn(QString password, QString code);
    /// Puts the refresh token into the keychain, if the settings allow. Each renewal does so too.
    void remember();
    /// Removes the refresh token from the keychain.
    void forget();

private:
    Task<Result<net::Grant>> fetch() override;
    Task<Result<net::Grant>> fetchAsCray();
    Task<Result<net::Grant>> fetchAsPerson();
    Task<Result<net::Grant>> fetchAsAdminClient();
    Task<Result<net::Grant>> refresh(QString client);
    Task<Result<net::Grant>> ask(net::Form form);
    QString tokenFile() const;

    net::GatewaySettings m_settings;
    net::Endpoint m_clusterEndpoint;
    QString m_entry;
    Keychain m_keychain;
    std::optional<kube::Client> m_cluster;
    std::optional<net::HttpClient> m_keycloak;
    QString m_refreshToken;
    QString m_fileToken; ///< The access token that the cray CLI's file held last.
    bool m_hasReadKeychain = false;
};

} // namespace tenure::site
