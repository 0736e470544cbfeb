#include "Directory.h"

#include "base/Tr.h"

#include <fcntl.h>
#include <sys/file.h>

namespace tenure::sandbox {

Result<QDir> claimDirectory(const QString &path)
{
    const QStringList files{"env", "kubeconfig", "token.json", "password"};
    const QStringList folders{"pki", "logs", "etcd", "slurm"};
    const QString marker = ".tenure-sandbox";
    const QString advice = Tr::tr("Name another folder with --dir.");
    const auto unwritable = [&] {
        return Error(Error::Kind::Invalid, Tr::tr("The sandbox cannot write to %1.").arg(path), advice);
    };

    QDir directory(QDir(path).absolutePath());
    if (!directory.mkpath("."))
        return unwritable();
    for (const QString &name : files + folders) {
        if (directory.exists(name) && !directory.exists(marker))
            return Error(Error::Kind::Invalid, Tr::tr("The sandbox would overwrite %1.").arg(directory.filePath(name)),
                         advice);
    }
    // Left open: the kernel releases the lock however the program ends.
    const int lock =
        open(QFile::encodeName(directory.filePath(marker)).constData(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (lock < 0)
        return unwritable();
    if (flock(lock, LOCK_EX | LOCK_NB) != 0)
        return Error(Error::Kind::Conflict, Tr::tr("Another sandbox is running in %1.").arg(path), advice);

    for (const QString &name : files)
        directory.remove(name);
    for (const QString &name : folders) {
        if (!QDir(directory.filePath(name)).removeRecursively() || !directory.mkdir(name))
            return unwritable();
    }
    return directory;
}

} // namespace tenure::sandbox
