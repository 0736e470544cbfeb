#include "ConfigJob.h"

#include "Files.h"
#include "sandbox/kubelet/Kubelet.h"

namespace tenure::sandbox {

ConfigJob::ConfigJob(kube::Client &client, Hsm &hsm, const Faults &faults, QJsonObject pod)
    : m_client(m_scope, client.http().endpoint()), m_hsm(hsm), m_faults(faults), m_pod(std::move(pod))
{
}

void ConfigJob::stop()
{
    m_scope.close();
    emit exited(143);
}

void ConfigJob::say(const QString &line)
{
    emit logged((timestamp() + u' ' + line + u'\n').toUtf8());
}

Task<> ConfigJob::run()
{
    const Status done = co_await generate();
    if (done.failedWith(Error::Kind::Cancelled))
        co_return;
    say(done ? "INFO Done" : "ERROR " + done.error().summary);
    emit exited(done ? 0 : 1);
}

Task<Status> ConfigJob::generate()
{
    const QString cluster = podVariable(m_pod, "CLUSTER_NAME");
    const QString ns = podVariable(m_pod, "CLUSTER_NAMESPACE");
    const QString label = podVariable(m_pod, "HSM_GROUP").toLower();
    const kube::Resource configMaps("v1", "configmaps");

    say(QString("INFO Reading templates from ConfigMap %1/%2-config-templates").arg(namespaceOf(m_pod), cluster));
    const kube::Resource source = configMaps.in(namespaceOf(m_pod));
    const auto templates = co_await m_client.get(source, cluster + "-config-templates");
    if (!templates)
        co_return templates.error();
    if (m_faults.failJobs())
        co_return Error(Error::Kind::Failed, "Could not generate the configuration: the fault failJobs is set");

    say("INFO Getting the members of HSM group " + label);
    if (m_hsm.isDown())
        co_return Error(Error::Kind::Failed, "HSM answered 503 Service Unavailable");
    if (!m_hsm.groups().all().contains(label))
        co_return Error(Error::Kind::Failed, "HSM answered 404: No such group: " + label);
    const QString nodes = nodeLines(m_hsm, m_hsm.groups().all()[label].members);
    for (const QString &line : nodes.split(u'\n', Qt::SkipEmptyParts))
        say("INFO Found " + line);

    const auto files = rendered(templates->value("data").toObject(), cluster, nodes);
    if (!files)
        co_return Error(Error::Kind::Failed, "Could not render " + files.error().summary);
    const QString name = cluster + "-slurm-conf";
    say(QString("INFO Writing %1 to ConfigMap %2/%3").arg(files->keys().join(", "), ns, name));
    const kube::Resource target = configMaps.in(ns);
    const auto existing = co_await m_client.get(target, name);
    if (!existing && !existing.failedWith(Error::Kind::NotFound))
        co_return existing.error();
    QJsonObject object = existing ? *existing : newObject("v1", "ConfigMap", ns, name);
    object["data"] = *files;
    const net::Request request(existing ? "PUT" : "POST", target.path(existing ? name : QString()),
                               compactJson(object));
    co_return statusOf(co_await m_client.send(request));
}

} // namespace tenure::sandbox
