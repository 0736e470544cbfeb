#include "Installation.h"

#include "base/Tr.h"
#include "sandbox/common/Cache.h"

#include <QDir>

namespace tenure::sandbox {

Result<Installation> Installation::find()
{
    for (const QString &prefix : cachedFolders("slurm") + QStringList("/")) {
        const QDir root(prefix);
        const QStringList controllers = QDir(root.filePath("usr/sbin")).entryList({"slurmctld*"}, QDir::Files);
        if (controllers.isEmpty() || !root.exists("usr/bin/sinfo"))
            continue;
        QStringList candidates{"usr/lib64/slurm", "usr/lib/slurm"};
        for (const QString &triplet : QDir(root.filePath("usr/lib")).entryList({"*-linux-*"}, QDir::Dirs))
            candidates.append("usr/lib/" + triplet + "/slurm-wlm");
        for (const QString &plugins : std::as_const(candidates)) {
            if (root.exists(plugins + "/auth_none.so"))
                return Installation{root.canonicalPath(), "usr/sbin/" + controllers.first(), plugins};
        }
    }
    return Error(Error::Kind::NotFound,
                 Tr::tr("The sandbox cannot find slurmctld, sinfo and Slurm's auth/none plugin."), setupAdvice());
}

} // namespace tenure::sandbox
