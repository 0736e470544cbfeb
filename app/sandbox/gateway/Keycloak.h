#pragma once

#include "sandbox/common/Authority.h"
#include "sandbox/common/HttpServer.h"

#include <QDateTime>

namespace tenure::sandbox {

/// Stands in for Keycloak's token endpoint, with the person `admin` and the service `admin-client`.
class Keycloak
{
public:
    HttpReply grant(const HttpRequest &request, int accessSeconds);
    bool accepts(const QByteArray &authorization) const;

    /// A token file as the `cray` CLI writes it, whose tokens outlast any sandbox.
    QJsonObject tokenFile();
    QString password() const { return m_password; }
    QString clientSecret() const { return m_clientSecret; }

private:
    using Expiries = QHash<QString, QDateTime>;

    QJsonObject issue(int accessSeconds, int refreshSeconds);

    QString m_password = randomSecret();
    QString m_clientSecret = randomSecret();
    Expiries m_accessTokens;
    Expiries m_refreshTokens;
};

} // namespace tenure::sandbox
