#pragma once

#include "kube/Client.h"

namespace tenure::hnc {

/// What deleting a namespace would destroy. Names only; inherited copies are left out.
struct Contents {
    /// For a plan's losses.
    QString loss(const QString &ns) const;

    QMap<QString, QStringList> names; ///< By resource, such as "secrets".
    QStringList unlisted;             ///< Resources that could not be listed.
};

/// Lists these resources or, without any, the usual ones.
Task<Contents> listContents(kube::Client &client, QString ns, QList<kube::Resource> resources = {});

} // namespace tenure::hnc
