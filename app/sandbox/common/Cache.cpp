#include "Cache.h"

#include <QDir>

namespace tenure::sandbox {

QStringList cachedFolders(const QString &folder)
{
    const QString caches = qEnvironmentVariable("XDG_CACHE_HOME", QDir::home().filePath(".cache"));
    const QString cache = qEnvironmentVariable("TENURE_CACHE", caches + "/tenure");
    return {QDir(cache).absoluteFilePath(folder), QDir(TENURE_BUILD_CACHE).filePath(folder)};
}

} // namespace tenure::sandbox
