#pragma once

#include "sandbox/hsm/Hsm.h"

namespace tenure::sandbox {

/// The files that a Slurm cluster starts with, by name. slurm.conf has a placeholder for its compute nodes.
/// `controller` is a SlurmCluster's spec.slurmctld; `vnis` is a range, or empty for none.
QJsonObject starterFiles(const QString &cluster, const QJsonObject &controller, const QString &vnis);

/// The NodeName lines for those of `xnames` whose role is Compute: one for each kind of hardware.
QString nodeLines(Hsm &hsm, const QStringList &xnames);

/// Fills `{{ compute_nodes }}` and `{{ cluster_name }}` in, and drops `{# comments #}`. Any other
/// placeholder is an error, worded as Jinja would.
Result<QJsonObject> rendered(const QJsonObject &templates, const QString &cluster, const QString &nodes);

} // namespace tenure::sandbox
