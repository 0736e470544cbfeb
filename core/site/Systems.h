#pragma once

#include "Site.h"

namespace tenure::site {

/// One of the systems that Tenure works with, as a site has it.
struct System {
    QString name; ///< "Kubernetes", "HNC", "TAPMS", "Slurm", "YuniKorn", "HSM" or "BOS".
    Availability availability;
    QString version; ///< Its release, or else the version of its API; may be empty.
    QString rights;  ///< What the user may do there, in a few words.
};

struct Systems {
    /// Whether the system is known not to be there.
    bool lacks(const QString &name) const;

    QString user; ///< As the API server names them; empty before Kubernetes 1.28.
    QList<System> all;
};

/// The stores that surveySystems() reads, which should have loaded first.
constexpr Parts surveyedParts = Part::Namespaces | Part::Tenants | Part::Slurm;

/// The systems of the cluster. It fails if the API server does not answer.
Task<Result<Systems>> surveySystems(Site *site);

/// HSM and BOS.
QList<System> gatewaySystems(const Snapshot &snapshot);

} // namespace tenure::site
