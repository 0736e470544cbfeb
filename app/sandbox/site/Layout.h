#pragma once

#include "sandbox/hsm/Hsm.h"

namespace tenure::sandbox {

struct SiteOptions {
    static constexpr int fewestNodes = 32;
    static constexpr int mostNodes = 100'000;
    static constexpr int mostTenants = 5000;

    int tenants = 6;
    int nodes = 525;
    int tapmsRelease = 3;
    QString prefix = "vcluster";
    QStringList definitionFolders;
    bool bos = true;
    bool plantsFaults = true; ///< For the doctor to find.
};

enum class SlurmLayout { None, Templates, Direct };

struct SeededTenant {
    QString shortName; ///< Also names its HSM group and its Slurm cluster.
    QString name;
    QStringList children;
    QStringList compute;
    QStringList application;
    SlurmLayout slurm = SlurmLayout::None;
};

/// Who has which nodes when the sandbox starts.
struct Layout {
    QList<SeededTenant> tenants;
    QStringList primarySlurm;
};

/// Fills HSM with the site's nodes and their hardware, and shares them out. The same options give the same site.
Layout buildMachine(const SiteOptions &options, Hsm &hsm);

} // namespace tenure::sandbox
