#pragma once

#include "base/Result.h"

#include <QJsonObject>

namespace tenure::kube {

/// A cluster, user or context of a kubeconfig, or a part of one.
struct ConfigEntry {
    /// Also for a value such as 2024, which YAML makes a number.
    QString text(const QString &key) const { return fields[key].toVariant().toString(); }
    ConfigEntry part(const QString &key) const { return {fields[key].toObject(), file}; }
    /// The absolute form of a path that the entry names.
    QString resolve(const QString &path) const;
    /// The content of `key`, given as a path or as `key`-data. Empty if neither is set.
    Result<QByteArray> pem(const QString &key) const;
    /// Says that the kubeconfig cannot be used. `cause` is a sentence.
    Error fault(const QString &cause) const;

    QJsonObject fields;
    QString file; ///< Relative paths start from its folder.
};

} // namespace tenure::kube
