#pragma once

#include "Cluster.h"

/// SlurmCluster resources as JSON. Their schema is the server's, so unknown fields are kept.
namespace tenure::slurm {

constexpr QLatin1String apiGroup("wlm.hpe.com");

/// Without status and what the server adds to the metadata.
QJsonObject cleanManifest(const QJsonObject &object);

/// The value at a path such as "spec.munge.keyLength"; undefined if there is none.
QJsonValue fieldOf(const QJsonValue &manifest, const QString &path);
/// With that value set, or removed if it is undefined.
QJsonObject withField(QJsonObject manifest, const QString &path, const QJsonValue &value);

/// The paths of the four addresses on the high-speed network.
const QStringList &addressFields();
/// Those that are set, by path.
QMap<QString, QString> addressesOf(const QJsonObject &manifest);

/// What `kubectl apply` of this manifest asks for. Fields that it leaves out stay as they are.
Result<Edit> editFromManifest(const Clusters &clusters, const QJsonObject &manifest);

} // namespace tenure::slurm
