#pragma once

#include "Layout.h"

namespace tenure::sandbox {

/// The objects that a site starts with. Each list needs the namespaces that those before it lead to.
struct Seed {
    QList<QJsonObject> systemNamespaces;
    QList<QJsonObject> system;
    QList<QJsonObject> tenants;
    QList<QJsonObject> children;
    QList<QJsonObject> slurmFiles;
    QList<QJsonObject> slurmClusters;
    /// Last, because a quota refuses everything until its use has been counted.
    QList<QJsonObject> quotas;
    QList<QJsonObject> grants; ///< The rights of the user tenant-admin.
    /// How many pods are ready once it all runs.
    int pods = 0;
};

/// Also gives HSM the tenants' groups, so that the tenants begin settled.
Seed seedFor(const SiteOptions &options, const Layout &layout, Hsm &hsm, const QString &clientSecret);

} // namespace tenure::sandbox
