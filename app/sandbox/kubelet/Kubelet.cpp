#include "Kubelet.h"

#include "Streams.h"

#include <QSslSocket>

namespace tenure::sandbox {
namespace {

/// Exec runs programs as the sandbox's user, so only holders of its certificates may connect.
QSslConfiguration demandingCertificates(QSslConfiguration tls)
{
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    return tls;
}

} // namespace

QString podVariable(const QJsonObject &pod, const QString &name)
{
    for (const QJsonObject &variable : objectsAt(objectsAt(pod, "spec.containers").value(0), "env")) {
        if (variable["name"] == name)
            return variable["value"].toString();
    }
    return {};
}

Kubelet::Kubelet(kube::Client &client, const Authority &authority, const Faults &faults)
    : m_client(client), m_faults(faults),
      m_server(
          demandingCertificates(authority.serverTls()),
          [this](HttpRequest request) { return answer(std::move(request)); },
          [this](const HttpRequest &request, QSslSocket *socket) { return intercept(request, socket); }),
      m_podObjects(client, {"v1", "pods"}), m_configMaps(client, {"v1", "configmaps"}),
      m_queue(client.scope(), [this](QString key) { return reconcile(std::move(key)); })
{
    connect(&m_podObjects, &Objects::changed, this, [this](const QStringList &keys) {
        for (const QString &key : keys)
            m_queue.add(key);
    });
    connect(&m_configMaps, &Objects::changed, this, &Kubelet::onConfigMapsChanged);
    // Files that a long delay holds back arrive once the delay is shortened.
    connect(&faults, &Faults::changed, this, [this] { onConfigMapsChanged(m_configMaps.all().keys()); });
}

Task<Status> Kubelet::start()
{
    m_podObjects.follow();
    m_configMaps.follow();
    m_queue.setPaused(false);
    QJsonObject node = newObject("v1", "Node", {}, nodeName);
    node["status"] = manifest(R"(
addresses: [{type: InternalIP, address: 127.0.0.1}]
conditions: [{type: Ready, status: "True", reason: KubeletReady}]
)");
    put(node, "status.daemonEndpoints.kubeletEndpoint.Port", m_server.serverPort());
    const QList<QJsonObject> nodes{node};
    if (const Status created = co_await createAll(m_client, nodes); !created)
        co_return created;
    // A new node is tainted as not ready, and no node controller runs here to lift that.
    const kube::Resource resource = collectionOf(node);
    const QString name = nodeName;
    const QJsonObject untainted = manifest("spec: {taints: null}");
    const auto patched = co_await m_client.patch(resource, name, untainted);
    co_return statusOf(patched);
}

qsizetype Kubelet::readyPods() const
{
    return std::ranges::count_if(m_podObjects.all(), [](const QJsonObject &pod) {
        return objectsAt(pod, "status.containerStatuses").value(0).value("ready").toBool();
    });
}

void Kubelet::onConfigMapsChanged(const QStringList &keys)
{
    for (const auto &[podKey, pod] : m_pods.asKeyValueRange()) {
        const QString key = pod->configMap();
        if (!keys.contains(key))
            continue;
        if (!pod->hasBegun()) {
            m_queue.add(podKey);
            continue;
        }
        QTimer::singleShot(m_faults.fileDelay(), pod, [this, key, target = pod, delay = m_faults.fileDelay()] {
            // A delay that has been lengthened since has a timer of its own.
            if (m_faults.fileDelay() <= delay && m_configMaps.all().contains(key))
                target->workload().project(m_configMaps.all()[key].value("data").toObject());
        });
    }
}

Pod &Kubelet::podFor(const QString &key, const QJsonObject &object)
{
    Pod *&pod = m_pods[key];
    if (!pod) {
        const Factory factory = m_factories.value(textAt(objectsAt(object, "spec.containers").value(0), "name"));
        pod = new Pod(object, factory ? factory(object) : std::make_unique<Workload>());
        connect(pod, &Pod::changed, this, [this, key] { m_queue.add(key); });
    }
    return *pod;
}

Task<Status> Kubelet::reconcile(QString key)
{
    const QJsonObject object = m_podObjects.all().value(key);
    const QString uid = textAt(object, "metadata.uid");
    if (m_pods.contains(key) && m_pods.value(key)->uid() != uid) {
        delete m_pods.take(key);
        m_reported.remove(key);
    }
    if (object.isEmpty())
        co_return Ok();

    const kube::Resource pods = kube::Resource("v1", "pods").in(namespaceOf(object));
    if (textAt(object, "spec.nodeName").isEmpty()) {
        if (textAt(object, "spec.schedulerName") != u"default-scheduler")
            co_return Ok();
        QJsonObject binding = newObject("v1", "Binding", namespaceOf(object), nameOf(object));
        put(binding, "target.name", nodeName);
        const net::Request request("POST", pods.path(nameOf(object) + "/binding"), compactJson(binding));
        co_return statusOf(co_await m_client.send(request));
    }

    Pod &pod = podFor(key, object);
    if (isDeleting(object)) {
        pod.terminate();
    } else if (!pod.hasBegun() && (pod.configMap().isEmpty() || m_configMaps.all().contains(pod.configMap()))) {
        pod.workload().project(m_configMaps.all().value(pod.configMap()).value("data").toObject());
        pod.begin();
    }

    const bool gone = isDeleting(object) && !pod.isRunning();
    if (const QJsonObject status = pod.status(); status != m_reported.value(key)) {
        const QJsonObject patch{{"status", status}};
        if (const auto patched = co_await m_client.patch(pods, nameOf(object) + "/status", patch); !patched)
            co_return patched.error();
        m_reported.insert(key, status);
    }
    if (!gone || at(object, "metadata.deletionGracePeriodSeconds") == 0)
        co_return Ok();
    const net::Request request("DELETE", pods.path(nameOf(object)) + "?gracePeriodSeconds=0");
    co_return statusOf(co_await m_client.send(request));
}

// Paths are /VERB/NAMESPACE/POD/CONTAINER.
Pod *Kubelet::addressedPod(const HttpRequest &request) const
{
    return m_pods.value(request.path.section(u'/', 2, 3));
}

bool Kubelet::intercept(const HttpRequest &request, QSslSocket *socket)
{
    if (socket->peerCertificate().isNull()) {
        socket->abort();
        return true;
    }
    Pod *pod = addressedPod(request);
    if (!pod || !pod->hasBegun())
        return false;
    if (request.path.startsWith("/containerLogs/") && request.value("follow") == "true")
        followLog(*pod, request, socket);
    else if (request.path.startsWith("/exec/") && pod->isRunning() && request.headers.contains("sec-websocket-key"))
        serveExec(*pod, request, socket);
    else
        return false;
    return true;
}

Task<HttpReply> Kubelet::answer(HttpRequest request)
{
    const Pod *pod = addressedPod(request);
    const QByteArray container = '"' + request.path.section(u'/', 4).toUtf8() + '"';
    if (!pod || !pod->hasBegun())
        co_return HttpReply::text(400, "container " + container + " is waiting to start: ContainerCreating");
    if (request.path.startsWith("/containerLogs/"))
        co_return HttpReply::text(200, requestedLog(*pod, request));
    if (!pod->isRunning())
        co_return HttpReply::text(500, "container not found (" + container + ')');
    co_return HttpReply::text(400, "the sandbox serves exec over WebSocket (v4.channel.k8s.io) only");
}

} // namespace tenure::sandbox
