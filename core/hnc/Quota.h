#pragma once

#include "kube/Resource.h"

namespace tenure::hnc {

/// A ResourceQuota.
struct Quota {
    struct Use {
        /// From 0 to 1. A limit of zero is used up.
        double share() const;
        bool operator==(const Use &) const = default;

        QString resource;
        QString used; ///< Empty until Kubernetes has counted.
        QString limit;
    };

    static kube::Resource resource() { return {"v1", "resourcequotas"}; }
    static Quota read(JsonView object);
    bool operator==(const Quota &) const = default;

    QString name;
    QList<Use> uses;
};

} // namespace tenure::hnc
