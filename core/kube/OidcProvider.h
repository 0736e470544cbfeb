#pragma once

#include "ConfigEntry.h"
#include "net/Credentials.h"

namespace tenure::kube {

/// Credentials from a kubeconfig's `auth-provider: oidc`. Unlike kubectl, it keeps renewed tokens in memory
/// and leaves the kubeconfig alone.
class OidcProvider : public net::Credentials
{
    Q_OBJECT

public:
    static Result<std::shared_ptr<net::Credentials>> from(const ConfigEntry &provider);
    ~OidcProvider() override { scope().close(); }

private:
    Task<Result<net::Grant>> fetch() override;
    Result<net::Endpoint> endpointAt(const QString &url) const;

    ConfigEntry m_config;
    std::optional<net::HttpClient> m_directory;
    std::optional<net::HttpClient> m_tokens;
};

} // namespace tenure::kube
