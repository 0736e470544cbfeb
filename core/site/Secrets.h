#pragma once

#include "base/Edit.h"
#include "change/Runner.h"

/// Keeps passwords out of the journal, saved drafts, markers and exports.
namespace tenure::site {

/// With a token for each password. One that the edit sets gets a token that withSecretsFrom() leaves.
QList<Edit> withoutSecrets(QList<Edit> edits);
QJsonValue withoutSecrets(const QJsonValue &value);
change::Progress withoutSecrets(change::Progress progress);

/// Puts back the passwords that `current` still has.
Edit withSecretsFrom(Edit edit, const QJsonValue &current);

/// Whether a token remains, which must not be written to the cluster.
bool lacksSecret(const QJsonValue &value);

} // namespace tenure::site
