#include "Hnc.h"

#include "Refusals.h"
#include "sandbox/common/AtOnce.h"

namespace tenure::sandbox {
namespace {

// The other keys in the queue are the ids of types.
constexpr auto treeKey = "(tree)";
constexpr auto specKey = "(spec)";
constexpr auto statusKey = "(status)";

Task<Status> writeAll(const QList<Write> &writes)
{
    return forEachIndex(writes.size(), [writes](qsizetype index) {
        return writes[index].objects->write(writes[index].method, writes[index].object);
    });
}

QJsonObject hncWebhook(const QString &name, const QString &group, const QString &resource, const QJsonArray &operations)
{
    QJsonObject rule{{"apiGroups", QJsonArray{group}},
                     {"apiVersions", QJsonArray{"*"}},
                     {"resources", QJsonArray{resource}},
                     {"operations", operations}};
    QJsonObject entry{{"name", name + u'.' + hncGroup}};
    if (resource == "*") {
        rule["scope"] = "Namespaced";
        put(entry, "namespaceSelector.matchLabels", QJsonObject{{includedLabel, "true"}});
    }
    entry["rules"] = QJsonArray{rule};
    return entry;
}

} // namespace

Hnc::Hnc(kube::Client &client, const Authority &authority, const Faults &faults, const QString &prefix)
    : m_client(client), m_forest(client, pattern(prefix)), m_configuration(client, m_forest), m_webhooks(authority),
      m_queue(client.scope(), [this](QString key) { return reconcile(std::move(key)); })
{
    connect(&m_forest, &Forest::changed, this, [this] {
        m_queue.add(treeKey);
        for (const auto &[id, synced] : m_configuration.types().asKeyValueRange())
            m_queue.add(id);
        m_queue.add(statusKey);
    });
    connect(&m_configuration.objects, &Objects::changed, this, [this] { m_queue.add(specKey); });
    connect(&m_configuration, &Configuration::typeChanged, this, [this](const QString &id) {
        m_queue.add(id);
        m_queue.add(statusKey);
    });
    connect(&faults, &Faults::changed, this, [this, &faults] {
        m_webhooks.setDown(faults.hncDown());
        m_queue.setPaused(faults.hncDown());
    });
    addWebhooks();
}

void Hnc::addWebhooks()
{
    const auto validate = [this](const QJsonObject &entry, const Webhooks::Review &review) {
        m_webhooks.addValidating(entry, [review](const Admission &admission) {
            return admission.user == hncUser ? atOnce(Verdict()) : review(admission);
        });
    };
    const auto own = [](const char *resource, const QJsonArray &operations) {
        return hncWebhook(resource, hncGroup, resource, operations);
    };
    const QJsonArray everything{"CREATE", "UPDATE", "DELETE"};
    validate(own("subnamespaceanchors", {"CREATE", "DELETE"}),
             [this](const Admission &admission) { return atOnce(reviewAnchor(m_forest, admission)); });
    validate(own("hierarchyconfigurations", {"CREATE", "UPDATE"}), [this](const Admission &admission) {
        return reviewHierarchy(m_client, m_forest, m_configuration, admission);
    });
    validate(own("hncconfigurations", everything),
             [this](const Admission &admission) { return reviewConfiguration(m_forest, m_configuration, admission); });
    validate(hncWebhook("objects", "*", "*", everything),
             [this](const Admission &admission) { return atOnce(reviewObject(m_forest, m_configuration, admission)); });
    validate(hncWebhook("namespaces", "", "namespaces", everything),
             [this](const Admission &admission) { return atOnce(reviewNamespace(m_forest, admission)); });
    m_webhooks.addMutating(hncWebhook("namespacelabel", "", "namespaces", {"CREATE", "UPDATE"}),
                           [this](const Admission &admission) { return atOnce(labelNamespace(m_forest, admission)); });
}

QString Hnc::pattern(const QString &prefix)
{
    return "(^multi-tenancy$|^tenants$|^tapms-operator$|^slurm-operator$|^" + prefix + ".*)";
}

void Hnc::start()
{
    m_forest.follow();
    m_configuration.objects.follow();
    m_queue.setPaused(false);
}

Task<Status> Hnc::settle()
{
    const kube::Resource anchorResource = kube::Resource(hncVersion, "subnamespaceanchors").metadataOnly();
    const kube::Resource quotaResource("v1", "resourcequotas");
    const auto anchors = co_await m_client.list(anchorResource);
    const auto quotas = co_await m_client.list(quotaResource);
    if (!anchors || !quotas)
        co_return statusOf(anchors ? quotas : anchors);
    const std::function<bool()> settled = [this, anchorCount = anchors->size(), quotaCount = quotas->size()] {
        const auto quotaType = m_configuration.types().value("resourcequotas");
        const auto isCounted = [](const QJsonObject &quota) { return at(quota, "status.used").isObject(); };
        return m_forest.isLoaded() && m_forest.anchors.all().size() == anchorCount && m_queue.isIdle() && quotaType &&
               quotaType->objects.all().size() >= quotaCount &&
               std::ranges::all_of(quotaType->objects.all(), isCounted);
    };
    co_return co_await waitUntil(m_client.scope(), settled);
}

Task<Status> Hnc::reconcile(QString key)
{
    if (key == specKey) {
        m_queue.add(statusKey);
        return m_configuration.adopt();
    }
    // Once it has loaded, the forest asks for all the rest again.
    if (!m_forest.isLoaded())
        return writeAll({});
    if (key == treeKey)
        return writeAll(treeWrites(m_forest));
    if (key == statusKey)
        return writeAll(m_configuration.statusWrites());
    return synchronise(m_configuration.types().value(key));
}

Task<Status> Hnc::synchronise(std::shared_ptr<SyncedType> synced)
{
    for (const QJsonObject &source : synced->blockedSources(m_forest))
        recordEvent(synced->type, source, "CannotPropagateObject", "Objects with finalizers cannot be propagated");
    const QList<Write> writes = synced->writes(m_forest);
    return forEachIndex(
        writes.size(), [this, writes, type = synced->type](qsizetype index) { return writeCopy(type, writes[index]); });
}

Task<Status> Hnc::writeCopy(ApiType type, Write write)
{
    const Status written = co_await write.objects->write(write.method, write.object);
    // A field that cannot change, such as a binding's role, needs a new copy; the next turn makes it.
    if (written.failedWith(Error::Kind::Invalid) && write.method == "PUT")
        co_return co_await write.objects->write("DELETE",
                                                write.objects->find(namespaceOf(write.object), nameOf(write.object)));
    if (!written && !written.failedWith(Error::Kind::Outdated))
        recordEvent(type, write.object, "CannotUpdateObject",
                    "Could not write from source namespace: " + written.error().summary);
    co_return written;
}

void Hnc::recordEvent(const ApiType &type, const QJsonObject &object, const QString &reason, const QString &message)
{
    const QString id =
        QStringList{type.id(), namespaceOf(object), nameOf(object), textAt(object, "metadata.uid"), reason}.join(u'/');
    if (m_recorded.contains(id))
        return;
    m_recorded.insert(id);
    QJsonObject event = manifest(R"(
apiVersion: v1
kind: Event
metadata: {namespace: "${ns}", generateName: hnc-}
involvedObject: {apiVersion: "${apiVersion}", kind: "${kind}", namespace: "${ns}", name: "${name}"}
source: {component: hnc.x-k8s.io}
type: Warning
count: 1
firstTimestamp: "${now}"
lastTimestamp: "${now}"
)",
                                 {{"ns", namespaceOf(object)},
                                  {"name", nameOf(object)},
                                  {"apiVersion", type.apiVersion()},
                                  {"kind", type.kind},
                                  {"now", timestamp()}});
    event["reason"] = reason;
    event["message"] = message;
    call(m_client, "POST", collectionOf(event).path(), event);
}

} // namespace tenure::sandbox
