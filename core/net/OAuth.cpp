#include "OAuth.h"

#include <QJsonDocument>

namespace tenure::net {

Task<Result<QJsonObject>> requestTokens(HttpClient &http, QString path, Form form)
{
    QStringList fields;
    for (const auto &field : std::as_const(form))
        fields.append(field.first + u'=' + encoded(field.second));
    const Request request("POST", path, fields.join(u'&').toLatin1(), "application/x-www-form-urlencoded");
    const auto response = co_await http.send(request);
    if (!response)
        co_return response.error();
    const QJsonObject answer = QJsonDocument::fromJson(response->body).object();
    if (response->ok() && answer.contains("access_token"))
        co_return answer;
    if (answer.contains("error") && (response->status == 400 || response->status == 401))
        co_return http.refusal(401, answer["error_description"].toString(answer["error"].toString()));
    // Anything else, a 404 too, means that no token endpoint answers here now.
    Error error = http.refusal(response->status, {});
    error.kind = Error::Kind::Unreachable;
    co_return error;
}

QDateTime expiryOf(const QString &token)
{
    const QByteArray claims =
        QByteArray::fromBase64(token.section(u'.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding);
    const QJsonValue expiry = QJsonDocument::fromJson(claims).object().value("exp");
    return expiry.isDouble() ? QDateTime::fromSecsSinceEpoch(qint64(expiry.toDouble())) : QDateTime();
}

Grant grantUntil(const QString &token, const QDateTime &expiry)
{
    const qint64 left = QDateTime::currentDateTimeUtc().msecsTo(expiry);
    return {.token = token, .renewAt = expiry.addMSecs(-std::clamp<qint64>(left / 3, 0, 60'000)), .expiresAt = expiry};
}

} // namespace tenure::net
