#include "Hnc.h"

namespace tenure::sandbox {

Hnc::Hnc(kube::Client &client, const Authority &authority, const Faults &, const QString &prefix)
    : m_client(client), m_forest(client, pattern(prefix)), m_webhooks(authority),
      m_queue(client.scope(), [this](QString key) { return reconcile(std::move(key)); })
{
    connect(&m_forest, &Forest::changed, this, [this] { m_queue.add("tree"); });
}

QString Hnc::pattern(const QString &prefix)
{
    const QString tenants = prefix.isEmpty() ? QString() : "|^" + prefix + ".*";
    return "(^multi-tenancy$|^tenants$|^tapms-operator$|^slurm-operator$" + tenants + u')';
}

void Hnc::start()
{
    m_forest.follow();
    m_queue.setPaused(false);
}

Task<Status> Hnc::settle()
{
    const kube::Resource resource = kube::Resource(hncVersion, "subnamespaceanchors").metadataOnly();
    const auto anchors = co_await m_client.list(resource);
    if (!anchors)
        co_return anchors.error();
    const std::function<bool()> settled = [this, count = anchors->size()] {
        return m_forest.isLoaded() && m_forest.anchors.all().size() == count && m_queue.isIdle();
    };
    co_return co_await waitUntil(m_client.scope(), settled);
}

Task<Status> Hnc::reconcile(QString)
{
    const QList<Write> writes = m_forest.isLoaded() ? treeWrites(m_forest) : QList<Write>();
    return forEachIndex(writes.size(),
                        [writes](qsizetype i) { return writes[i].objects->write(writes[i].method, writes[i].object); });
}

} // namespace tenure::sandbox
