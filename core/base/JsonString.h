#pragma once

#include <QString>

namespace tenure {

/// Appends `text` as a JSON string, for output so long that building QJsonValues would dominate its cost.
void appendJsonText(const QString &text, QString &out);

} // namespace tenure
