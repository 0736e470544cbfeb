#pragma once

#include "Credentials.h"

#include <QJsonObject>

namespace tenure::net {

using Form = QList<std::pair<QString, QString>>;

/// Posts to an OAuth 2 token endpoint, and gives its answer. A refusal is Unauthenticated.
Task<Result<QJsonObject>> requestTokens(HttpClient &http, QString path, Form form);

/// When a JSON web token says that it expires; not valid if it does not say.
QDateTime expiryOf(const QString &token);

/// A grant that is renewed in the last third of the time left, and at most a minute early.
Grant grantUntil(const QString &token, const QDateTime &expiry);

} // namespace tenure::net
