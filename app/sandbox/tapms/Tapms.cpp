#include "Tapms.h"

#include "Memberships.h"

namespace tenure::sandbox {
namespace {

constexpr auto hncApiVersion = "hnc.x-k8s.io/v1alpha2";

/// The operator's pod, which shows its log and whether it is up.
class OperatorPod : public Workload // clazy:exclude=missing-qobject-macro
{
public:
    OperatorPod(const OperatorLog &log, const Faults &faults) : m_faults(faults)
    {
        connect(&log, &OperatorLog::written, this, &Workload::logged);
        connect(&faults, &Faults::changed, this, [this] { emit readinessChanged(!m_faults.tapmsDown()); });
    }

    void start() override
    {
        emit logged(timestamp().toUtf8() + "\tINFO\tsetup\tstarting manager\n");
        emit readinessChanged(!m_faults.tapmsDown());
    }

private:
    const Faults &m_faults;
};

QString anchorPath(const QString &parent, const QString &name = {})
{
    return kube::Resource(hncApiVersion, "subnamespaceanchors").in(parent).path(name);
}

/// A reason to try again that is not worth a line in the log.
Error notYet()
{
    return {Error::Kind::Outdated, {}};
}

/// The children that TAPMS believes were removed. It takes the third word of a namespace for its suffix.
QStringList removedSuffixes(const QJsonObject &tenant)
{
    const QStringList wanted = toStringList(at(tenant, "spec.childnamespaces"));
    QStringList removed;
    for (const QString &name : toStringList(at(tenant, "status.childnamespaces"))) {
        if (const QString suffix = name.split(u'-').value(2, name); !wanted.contains(suffix))
            removed.append(suffix);
    }
    return removed;
}

} // namespace

Tapms::Tapms(kube::Client &client, const Authority &authority, Hsm &hsm, const Faults &faults, Kubelet &kubelet,
             int release)
    : m_client(client), m_hsm(hsm), m_faults(faults), m_release(release),
      m_resource(kube::Resource(tapmsApiVersion(release), "tenants").in("tenants")), m_webhooks(authority),
      m_reviews(client, m_webhooks, hsm, m_log, release), m_tenants(client, m_resource),
      m_queue(client.scope(), [this](QString key) { return reconcileAndLog(std::move(key)); })
{
    connect(&faults, &Faults::changed, this, &Tapms::onFaultsChanged);
    kubelet.addContainer("cray-tapms-operator", [this](const QJsonObject &) {
        if (std::exchange(m_hadPod, true))
            restart();
        return std::make_unique<OperatorPod>(m_log, m_faults);
    });
}

QJsonArray Tapms::propagatedTypes()
{
    QJsonArray types;
    for (const char *resource : {"limitrange", "resourcequota", "roles", "rolebindings"})
        types.append(QJsonObject{{"resource", resource}, {"mode", "Propagate"}});
    return types;
}

Task<Status> Tapms::start()
{
    m_tenants.follow();
    const std::function<bool()> loaded = [this] { return m_tenants.isLoaded(); };
    const Status waited = co_await waitUntil(m_client.scope(), loaded);
    connect(&m_tenants, &Objects::changed, this, [this](const QStringList &keys) {
        for (const QString &key : keys)
            m_queue.add(key);
    });
    onFaultsChanged();
    co_return waited;
}

void Tapms::onFaultsChanged()
{
    m_webhooks.setDown(m_faults.tapmsDown());
    m_queue.setPaused(m_faults.tapmsDown() || m_faults.tapmsPaused());
    if (std::exchange(m_down, m_faults.tapmsDown()) && !m_down)
        restart();
}

void Tapms::restart()
{
    QJsonObject patch;
    put(patch, "spec.resources", propagatedTypes());
    call(m_client, "PATCH", kube::Resource(hncApiVersion, "hncconfigurations").path("config"), patch);
    for (const auto &[key, tenant] : m_tenants.all().asKeyValueRange())
        m_queue.add(key);
}

Task<Status> Tapms::reconcileAndLog(QString key)
{
    const QString name = key.section(u'/', 1);
    const Status done = co_await reconcile(name);
    if (!done && !done.error().summary.isEmpty())
        m_log.error(name, "Reconciler error", done.error().summary);
    co_return done;
}

Task<Status> Tapms::reconcile(QString name)
{
    const ApiReply read = co_await call(m_client, "GET", m_resource.path(name));
    if (read.status == 404) {
        m_log.info(name, "Tenant resource not found. Ignoring since object must be deleted");
        co_return Ok();
    }
    if (!read.ok())
        co_return Error(Error::Kind::Failed, read.message());
    if (isDeleting(read.body))
        co_return co_await finalize(read.body);
    co_return co_await deploy(read.body);
}

Task<Result<QJsonObject>> Tapms::update(QJsonObject tenant, QString subresource)
{
    const ApiReply reply = co_await call(m_client, "PUT", m_resource.path(nameOf(tenant) + u'/' + subresource), tenant);
    if (!reply.ok())
        co_return Error(Error::Kind::Failed, reply.message());
    co_return reply.body;
}

Task<Status> Tapms::createAnchor(QString tenant, QString parent, QString name)
{
    const QJsonObject anchor = newObject(hncApiVersion, "SubnamespaceAnchor", parent, name);
    const ApiReply reply = co_await call(m_client, "POST", anchorPath(parent), anchor);
    if (reply.ok())
        m_log.info(tenant, "Created subanchor: " + name + " in parent namespace: " + parent);
    else if (reply.status == 404)
        co_return notYet();
    else if (reply.body["reason"] != "AlreadyExists")
        co_return Error(Error::Kind::Failed, reply.message());
    co_return Ok();
}

Task<Status> Tapms::deleteChildren(QJsonObject tenant, QStringList suffixes)
{
    const QString parent = textAt(tenant, "spec.tenantname");
    for (const QString &suffix : std::as_const(suffixes)) {
        const QString child = parent + u'-' + suffix;
        m_log.info(nameOf(tenant), "Deleted child namespace: " + child);
        const ApiReply reply = co_await call(m_client, "DELETE", anchorPath(parent, child));
        if (!reply.ok() && reply.status != 404) {
            m_log.error(nameOf(tenant), "Failed to delete child namespace: " + child, reply.message());
            co_return Error(Error::Kind::Failed, reply.message());
        }
    }
    co_return Ok();
}

Task<Status> Tapms::deploy(QJsonObject tenant)
{
    if (m_release < 3 && at(tenant, "spec.state") == "New") {
        // These releases say Deploying before they begin.
        const Result<QJsonObject> begun = co_await update(tenant);
        if (!begun)
            co_return begun.error();
        tenant = *begun;
    }
    const QString name = nameOf(tenant);
    const QString root = textAt(tenant, "spec.tenantname");
    if (const Status created = co_await createAnchor(name, "tenants", root); !created)
        co_return created;
    const QStringList suffixes = toStringList(at(tenant, "spec.childnamespaces"));
    for (const QString &suffix : suffixes) {
        if (const Status created = co_await createAnchor(name, root, root + u'-' + suffix); !created)
            co_return created;
    }

    m_log.info(name, "Creating/updating HSM group for " + root);
    if (const Status updated = co_await updateMemberships(m_hsm, tenant); !updated)
        co_return updated;
    if (m_release == 2) {
        for (const QString &xname : movingNodes(tenant))
            m_hsm.powerOff(xname);
    }
    // The real operator drops this result, so a child that cannot be deleted silently stays.
    [[maybe_unused]] const Status deleted = co_await deleteChildren(tenant, removedSuffixes(tenant));

    m_log.info(name, "Updating tenant status");
    tenant["status"] = settledStatus(tenant, m_release);
    Result<QJsonObject> written = co_await update(tenant, "status");
    if (written)
        written = co_await update(*written);
    if (written && !hasFinalizer(*written, tenantFinalizer)) {
        setFinalizer(*written, tenantFinalizer, true);
        written = co_await update(*written);
    }
    co_return statusOf(written);
}

Task<Status> Tapms::finalize(QJsonObject tenant)
{
    Result<QJsonObject> written = co_await update(tenant);
    if (!written || !hasFinalizer(*written, tenantFinalizer))
        co_return statusOf(written);
    if (const Status deleted = co_await deleteChildren(tenant, toStringList(at(tenant, "spec.childnamespaces")));
        !deleted)
        co_return deleted;

    const QString root = textAt(tenant, "spec.tenantname");
    const ApiReply reply = co_await call(m_client, "DELETE", anchorPath("tenants", root));
    if (reply.status == 403) {
        m_log.info(nameOf(tenant), "Requeuing deletion of " + root + ", not ready for deletion yet");
        co_return notYet();
    }
    if (!reply.ok() && reply.status != 404)
        co_return Error(Error::Kind::Failed, reply.message());
    if (const Status deleted = co_await deleteMemberships(m_hsm, tenant); !deleted)
        co_return deleted;
    setFinalizer(*written, tenantFinalizer, false);
    co_return statusOf(co_await update(*written));
}

} // namespace tenure::sandbox
