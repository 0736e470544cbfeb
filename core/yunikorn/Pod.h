#pragma once

#include "Names.h"
#include "Resources.h"
#include "base/Json.h"
#include "base/Quantity.h"

namespace tenure::yunikorn {

/// What YuniKorn reads of a pod.
struct Pod {
    /// Nothing for a pod that has ended.
    static std::optional<Pod> readLive(JsonView object);
    /// A pod yet to be submitted, or a workload's template.
    static Pod read(JsonView object);

    QString key() const { return ns + u'/' + name; }
    bool operator==(const Pod &) const = default;

    QString name;
    QString ns;
    QString uid;
    QString createdAt;
    bool namesYuniKorn = false;
    bool isAdmitted = false; ///< It is on the cluster, so the admission controller has been at it.
    bool hasNode = false;
    bool isYuniKornsOwn = false;
    Identity submitter; ///< Without a user if the pod names none.
    Resources request;
    QString placedIn; ///< The queue that it is known to be in, and keeps while that is a leaf.

    QString idLabel;      ///< yunikorn.apache.org/app-id
    QString idAnnotation; ///< yunikorn.apache.org/app-id
    QString olderIdLabel; ///< applicationId, or else spark-app-selector
    QString queueLabel;   ///< yunikorn.apache.org/queue
    QString queueAnnotation;
    std::optional<QString> olderQueueLabel; ///< queue
    bool submitterSetQueue = false;         ///< Its managed fields show that the older label came with it.
};

/// What YuniKorn reads of a namespace's annotations.
struct NamespaceHints {
    /// Nothing for a namespace that has none of them.
    static std::optional<NamespaceHints> read(JsonView object);
    bool operator==(const NamespaceHints &) const = default;

    QString parentQueue;
    Resources quota;
    quint64 maxApplications = 0;
    std::optional<bool> isScheduled;
    std::optional<bool> isLabelled;
};

/// Pods in the order of their submission, with their namespaces' hints.
struct Workload {
    /// From manifests: Pods, Namespaces, Lists of them, and anything with a pod template.
    static Result<Workload> parse(const QString &text);

    QList<Pod> pods;
    QMap<QString, NamespaceHints> namespaces;
};

/// Nothing for a text that the API server would refuse as a request.
std::optional<Quantity> requestedQuantity(const QString &text);
/// Adds a Kubernetes request under YuniKorn's name for its type. False if it is not a quantity.
bool addRequest(Resources &request, const QString &type, const QString &quantity);

} // namespace tenure::yunikorn
