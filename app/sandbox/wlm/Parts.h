#pragma once

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

QJsonObject slurmClusterDefinition();

/// A Deployment of one pod whose only container is named `container`.
QJsonObject simpleDeployment(const QString &ns, const QString &name, const QJsonObject &labels,
                             const QString &container, const QString &image);

/// Where one Slurm cluster's controllers run.
struct ControllerPlace {
    QString ns;
    QString namePrefix; ///< Such as "blue-"; empty for the primary Slurm.
    QString labelKey;
    QString configMap;
    QString state; ///< Pods with the same value share slurmctld's state.
};

/// The Deployments of a controller and its backup. `controller` is a SlurmCluster's spec.slurmctld.
QList<QJsonObject> controllerDeployments(const ControllerPlace &place, const QJsonObject &controller);

/// Whether a SlurmCluster's ConfigMap is edited directly, with no templates and no Job.
bool hasDirectLayout(const QJsonObject &cluster);
void setDirectLayout(QJsonObject &cluster);

/// The ConfigMap that a SlurmCluster's files are edited in, as it begins.
QJsonObject starterConfigMap(const QJsonObject &cluster, const QJsonObject &files);
/// Everything else that the operator makes for a SlurmCluster. The munge Secret holds its key's length alone.
QList<QJsonObject> partsOf(const QJsonObject &cluster);

} // namespace tenure::sandbox
