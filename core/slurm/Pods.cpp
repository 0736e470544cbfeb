#include "Pods.h"

#include "ConfigMap.h"

#include <QRegularExpression>

namespace tenure::slurm {

Pod Pod::of(const QJsonObject &object)
{
    Pod pod{.name = object["metadata"]["name"].toString(),
            .status = object["status"]["phase"].toString(),
            .mark = object["metadata"]["annotations"][markNote].toString()};
    const QJsonArray containers = object["spec"]["containers"].toArray();
    for (const QJsonValue container : containers) {
        const QString name = container["name"].toString();
        if (pod.container.isEmpty() || (name.startsWith("slurm") && !pod.container.startsWith("slurm")))
            pod.container = name;
    }
    const QJsonArray statuses = object["status"]["containerStatuses"].toArray();
    for (const QJsonValue status : statuses) {
        if (status["name"] != pod.container)
            continue;
        const QJsonValue state = status["state"];
        pod.restarts = status["restartCount"].toInt();
        pod.ready = status["ready"].toBool();
        pod.running = state["running"].isObject();
        pod.status = state["waiting"]["reason"].toString(state["terminated"]["reason"].toString(pod.status));
        pod.crashed = pod.status == "CrashLoopBackOff" || state["terminated"]["exitCode"].toInt() != 0;
    }
    return pod;
}

Task<Result<QList<Pod>>> listPods(kube::Client &client, QString ns, QString labels)
{
    const kube::Resource resource = kube::Resource("v1", "pods").in(ns).labelled(labels);
    const auto objects = co_await client.list(resource);
    if (!objects)
        co_return objects.error();
    QList<Pod> pods;
    for (const QJsonObject &object : *objects) {
        if (object["metadata"]["deletionTimestamp"].isUndefined())
            pods.append(Pod::of(object));
    }
    co_return pods;
}

Task<QString> logOf(kube::Client &client, QString ns, Pod pod, int lines)
{
    const auto log = co_await client.log(ns, pod.name, pod.container, lines);
    co_return log ? *log : log.error().summary;
}

QString complaintsIn(const QString &log)
{
    static const QRegularExpression complaint(R"(\b(error|fatal)\b)", QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = log.split(u'\n', Qt::SkipEmptyParts);
    const QStringList complaints = lines.filter(complaint);
    if (complaints.isEmpty())
        return lines.value(lines.size() - 1);
    if (complaints.last().contains("fatal:") && !complaints.last().contains("Unable to process"))
        return complaints.last();
    return complaints.last(std::min<qsizetype>(complaints.size(), 2)).join(" / ");
}

bool isRolledOut(const QJsonObject &deployment)
{
    const QJsonValue status = deployment["status"];
    const int wanted = deployment["spec"]["replicas"].toInt();
    return status["observedGeneration"].toInteger() >= deployment["metadata"]["generation"].toInteger() &&
           status["replicas"].toInt() == wanted && status["updatedReplicas"].toInt() == wanted &&
           status["availableReplicas"].toInt() == wanted;
}

} // namespace tenure::slurm
