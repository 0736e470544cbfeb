#pragma once

#include <QStringList>

namespace tenure::sandbox {

/// Where tenure-sandbox-setup may have put `folder`. TENURE_CACHE, if set, is the only place.
QStringList cachedFolders(const QString &folder);

/// The next step for someone who lacks a program: the command that fetches it, as it can be typed.
QString setupAdvice();

} // namespace tenure::sandbox
