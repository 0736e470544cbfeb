#include "Keycloak.h"

#include "base/Json.h"

namespace tenure::sandbox {
namespace {

/// Shaped like a JSON web token, though only its being on record makes it valid.
QString newToken(QHash<QString, QDateTime> &record, int seconds)
{
    const auto part = [](const QJsonObject &claims) {
        return QString::fromLatin1(
            compactJson(claims).toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
    };
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addSecs(seconds);
    const QString token = part({{"alg", "HS256"}, {"typ", "JWT"}}) + u'.' +
                          part({{"exp", expiry.toSecsSinceEpoch()}, {"preferred_username", "admin"}}) + u'.' +
                          randomSecret();
    record.insert(token, expiry);
    return token;
}

bool isCurrent(const QHash<QString, QDateTime> &record, const QString &token)
{
    return record.contains(token) && record[token] > QDateTime::currentDateTimeUtc();
}

HttpReply oauthError(int status, const char *error, const char *description)
{
    return HttpReply::json(status, QJsonObject{{"error", error}, {"error_description", description}});
}

} // namespace

QJsonObject Keycloak::issue(int accessSeconds, int refreshSeconds)
{
    return {{"access_token", newToken(m_accessTokens, accessSeconds)},
            {"expires_in", accessSeconds},
            {"refresh_token", newToken(m_refreshTokens, refreshSeconds)},
            {"refresh_expires_in", refreshSeconds},
            {"token_type", "Bearer"},
            {"scope", "profile email"}};
}

QJsonObject Keycloak::tokenFile()
{
    constexpr int year = 365 * 24 * 60 * 60;
    QJsonObject file = issue(year, year);
    file["client_id"] = "shasta";
    file["expires_at"] = QDateTime::currentSecsSinceEpoch() + year;
    file["scope"] = QJsonArray{"profile", "email"};
    return file;
}

bool Keycloak::accepts(const QByteArray &authorization) const
{
    return authorization.startsWith("Bearer ") && isCurrent(m_accessTokens, QString::fromUtf8(authorization.sliced(7)));
}

HttpReply Keycloak::grant(const HttpRequest &request, int accessSeconds)
{
    if (request.method != "POST")
        return HttpReply::problem(405, "allow POST");
    const HttpRequest form("POST", u'?' + QString::fromUtf8(request.body));
    const QString basic = QString::fromUtf8(QByteArray::fromBase64(request.headers.value("authorization").mid(6)));
    const QString client = form.values("client_id").value(0, basic.section(u':', 0, 0));
    const QString secret = form.values("client_secret").value(0, basic.section(u':', 1));
    const QString type = form.value("grant_type");

    const bool isService = client == "admin-client" && secret == m_clientSecret;
    if (!isService && (client != "shasta" || type == "client_credentials"))
        return oauthError(401, "unauthorized_client", "Invalid client or Invalid client credentials");
    if (type == "password") {
        if (form.value("username") != "admin" || form.value("password") != m_password)
            return oauthError(401, "invalid_grant", "Invalid user credentials");
    } else if (type == "refresh_token") {
        if (!isCurrent(m_refreshTokens, form.value("refresh_token")))
            return oauthError(400, "invalid_grant", "Invalid refresh token");
    } else if (type != "client_credentials") {
        return oauthError(400, "unsupported_grant_type", "Unsupported grant_type");
    }
    return HttpReply::json(200, issue(accessSeconds, 1800));
}

} // namespace tenure::sandbox
