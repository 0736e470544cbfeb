#include "SlurmOperator.h"

#include "ConfigJob.h"
#include "Files.h"
#include "Parts.h"

#include <QCryptographicHash>

namespace tenure::sandbox {
namespace {

constexpr auto digestAnnotation = "wlm.hpe.com/digest";

/// A daemon that nothing talks to: it has a log and no more.
class QuietDaemon : public Workload // clazy:exclude=missing-qobject-macro
{
public:
    explicit QuietDaemon(QByteArray greeting) : m_greeting(std::move(greeting)) {}

    void start() override
    {
        emit logged(timestamp().toUtf8() + ' ' + m_greeting + '\n');
        Workload::start();
    }

private:
    QByteArray m_greeting;
};

QString pathOf(const QJsonObject &part)
{
    return collectionOf(part).path(nameOf(part));
}

/// Marks a part with what it was made from, and gives the munge Secret a new key.
QJsonObject finished(QJsonObject part)
{
    const QByteArray digest = QCryptographicHash::hash(compactJson(part), QCryptographicHash::Sha1).toHex();
    put(part, "metadata.annotations", QJsonObject{{digestAnnotation, QString::fromLatin1(digest)}});
    if (const int length = at(part, "stringData")["munge.key"].toString().toInt(); length > 0) {
        QString key;
        while (key.size() < length)
            key += randomSecret();
        part["stringData"] = QJsonObject{{"munge.key", key.first(length)}};
    }
    return part;
}

} // namespace

SlurmOperator::SlurmOperator(kube::Client &client, Hsm &hsm, const Faults &faults, Kubelet &kubelet)
    : m_client(client), m_clusters(client, {"wlm.hpe.com/v1alpha1", "slurmclusters"}),
      m_queue(client.scope(), [this](QString key) { return reconcile(std::move(key)); })
{
    kubelet.addContainer("slurm-config", [&client, &hsm, &faults](const QJsonObject &pod) {
        return std::make_unique<ConfigJob>(client, hsm, faults, pod);
    });
    kubelet.addContainer(
        "slurmdbd", [](const QJsonObject &) { return std::make_unique<QuietDaemon>("slurmdbd: slurmdbd started"); });
    kubelet.addContainer("pxc", [](const QJsonObject &) {
        return std::make_unique<QuietDaemon>("[System] [Server] mysqld: ready for connections. port: 3306");
    });
    connect(&m_clusters, &Objects::changed, this, [this](const QStringList &keys) {
        for (const QString &key : keys)
            m_queue.add(key);
    });
}

void SlurmOperator::start()
{
    m_clusters.follow();
    m_queue.setPaused(false);
}

Task<Status> SlurmOperator::apply(QJsonObject part)
{
    const QList<QJsonObject> parts{part};
    const ApiReply existing = co_await call(m_client, "GET", pathOf(part));
    if (existing.ok() &&
        annotationsOf(existing.body).value(digestAnnotation) == annotationsOf(part).value(digestAnnotation))
        co_return Ok();
    if (existing.ok() && part.value("kind") != "Job") {
        const ApiReply patched = co_await call(m_client, "PATCH", pathOf(part), part);
        // A volume cannot shrink or change its class, however often that is asked.
        if (patched.ok() || patched.status == 422 || patched.status == 403)
            co_return Ok();
        co_return Error(Error::Kind::Failed, patched.message());
    }
    if (existing.ok()) {
        if (const Status removed = co_await removeAll(parts); !removed)
            co_return removed;
    }
    co_return co_await createAll(m_client, parts);
}

Task<Status> SlurmOperator::removeAll(QList<QJsonObject> parts)
{
    for (const QJsonObject &part : std::as_const(parts)) {
        const ApiReply reply = co_await call(m_client, "DELETE", pathOf(part) + "?propagationPolicy=Background");
        if (!reply.ok() && reply.status != 404)
            co_return Error(Error::Kind::Failed, reply.message());
    }
    co_return Ok();
}

Task<Status> SlurmOperator::reconcile(QString key)
{
    const QJsonObject cluster = m_clusters.all().value(key);
    QJsonObject before = m_applied.value(key);
    if (!before.isEmpty() && at(before, "metadata.uid") != at(cluster, "metadata.uid")) {
        QList<QJsonObject> gone = partsOf(before);
        gone.append(starterConfigMap(before, {}));
        gone.append(newObject("v1", "ConfigMap", namespaceOf(before), nameOf(before) + "-slurm-conf"));
        if (const Status removed = co_await removeAll(gone); !removed)
            co_return removed;
        m_applied.remove(key);
        before = {};
    }
    if (cluster.isEmpty() || cluster["spec"] == before.value("spec"))
        co_return Ok();

    // Noted without a spec, so that what is made below is removed even if it never all succeeds.
    if (before.isEmpty())
        m_applied[key]["metadata"] = cluster["metadata"];
    const QJsonObject files = starterFiles(nameOf(cluster), at(cluster, "spec.slurmctld").toObject(), {});
    const QList<QJsonObject> starter{starterConfigMap(cluster, files)};
    if (const Status created = co_await createAll(m_client, starter); !created)
        co_return created;

    const QList<QJsonObject> parts = partsOf(cluster);
    const std::function<Task<Status>(qsizetype)> applyPart = [this, parts](qsizetype index) {
        return apply(finished(parts[index]));
    };
    if (const Status applied = co_await forEachIndex(parts.size(), applyPart); !applied)
        co_return applied;

    QList<QJsonObject> unwanted = before.isEmpty() ? QList<QJsonObject>() : partsOf(before);
    unwanted.removeIf([&parts](const QJsonObject &old) {
        return std::ranges::any_of(parts, [&old](const QJsonObject &part) { return pathOf(part) == pathOf(old); });
    });
    if (const Status removed = co_await removeAll(unwanted); !removed)
        co_return removed;
    m_applied.insert(key, cluster);
    co_return Ok();
}

} // namespace tenure::sandbox
