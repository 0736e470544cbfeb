#pragma once

#include "kube/Client.h"

namespace tenure::sandbox {

/// YuniKorn 1.5.1 as its objects show it, with pods that its default queue has caught and one that the limit
/// for each user holds back. No scheduler runs: pods that name it stay as they are, and its Service has no
/// endpoints.
struct YuniKorn {
    static YuniKorn seed(const QString &nodeName);
    /// Makes the caught pods' labels look like the admission controller's, which have no field manager.
    static Task<Status> disownLabels(kube::Client &client);

    QList<QJsonObject> namespaces;
    QList<QJsonObject> objects;
    int runningPods = 0;
};

} // namespace tenure::sandbox
