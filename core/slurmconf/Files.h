#pragma once

#include "base/Result.h"

#include <QMap>

namespace tenure::slurm {

/// File contents by name.
using Files = QMap<QString, QString>;

constexpr QLatin1String mainFile("slurm.conf");
/// What one ConfigMap can hold.
constexpr qint64 maxConfigBytes = qint64(1) << 20;

/// Reads one file as Slurm would see it, byte order mark included.
Result<QString> readConfigFile(const QString &path);

/// A configuration on disk. Its files go by the names with which they refer to each other.
struct ConfigFolder {
    /// Reads a file, the `.conf` files beside it that Slurm would read with it, and whatever they include.
    static Result<ConfigFolder> read(const QString &path);

    Files files;
    QString entry; ///< The slurm.conf that the file belongs to, or else the file itself.
};

/// The names that either has, in order.
QStringList fileNames(Files some, const Files &others);

/// Whether a ConfigMap can have a file of this name.
bool isValidFileName(const QString &name);

} // namespace tenure::slurm
