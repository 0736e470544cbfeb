#pragma once

#include "Location.h"
#include "kube/Client.h"
#include "slurmconf/Files.h"

namespace tenure::slurm {

// Annotations on the edited ConfigMap, which let a later plan finish an interrupted one.
constexpr QLatin1String rolloutNote("tenure/rollout");
constexpr QLatin1String faultsNote("tenure/drained-nodes");
constexpr QLatin1String jobNote("tenure/job");
/// On whatever a step rewrites without another trace.
constexpr QLatin1String markNote("tenure/step");

/// A ConfigMap whose keys are files.
struct ConfigMap {
    static ConfigMap read(JsonView object);
    static Task<Result<ConfigMap>> fetch(kube::Client &client, ObjectName name);

    /// Merges `data` and `annotations` into it, unless it has changed since it was read.
    Task<Status> patch(kube::Client &client, QJsonObject data, QJsonObject annotations) const;
    bool operator==(const ConfigMap &) const = default;

    kube::Meta meta;
    Files files;
    QMap<QString, QString> notes;
};

/// Tells whether files have changed, without depending on the passwords in them.
QString digestOf(const Files &files);

} // namespace tenure::slurm
