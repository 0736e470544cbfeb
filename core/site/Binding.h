#pragma once

#include "kube/Resource.h"

namespace tenure::site {

/// A RoleBinding.
struct Binding {
    struct Subject {
        bool operator==(const Subject &) const = default;

        QString kind;
        QString name;
    };

    static kube::Resource resource();
    static Binding read(JsonView object);
    bool operator==(const Binding &) const = default;

    QString ns;
    QString name;
    QString role;
    QList<Subject> subjects;
    QString inheritedFrom; ///< The namespace that HNC copied it from, if any.
    QString grantedFor;    ///< The tenant that Tenure made it for, if any.
};

/// The label, holding the tenant's name, of what Tenure makes to grant access.
constexpr auto grantLabel = "tenure/granted-for";

} // namespace tenure::site
