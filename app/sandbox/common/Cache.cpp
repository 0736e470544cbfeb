#include "Cache.h"

#include "base/Tr.h"

#include <QDir>
#include <QStandardPaths>

#include <pwd.h>
#include <unistd.h>

namespace tenure::sandbox {

QStringList cachedFolders(const QString &folder)
{
    if (const QString chosen = qEnvironmentVariable("TENURE_CACHE"); !chosen.isEmpty())
        return {QDir(chosen).absoluteFilePath(folder)};
    QStringList caches{QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tenure",
                       QCoreApplication::applicationDirPath() + "/../sandbox-cache"};
    // A script that keeps its settings apart, by changing HOME, should not have to fetch everything again.
    if (const passwd *account = getpwuid(geteuid()))
        caches.append(QFile::decodeName(account->pw_dir) + "/.cache/tenure");
    for (QString &cache : caches)
        cache = QDir::cleanPath(cache + u'/' + folder);
    return caches;
}

QString setupAdvice()
{
    const QString name = "tenure-sandbox-setup";
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    const bool needsPath = !beside.isEmpty() && QStandardPaths::findExecutable(name).isEmpty();
    return Tr::tr("Run %1 once. It fetches what is missing, needs no root and enables no service.")
        .arg(needsPath ? beside : name);
}

} // namespace tenure::sandbox
