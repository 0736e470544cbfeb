#pragma once

#include "Pod.h"
#include "sandbox/common/Authority.h"
#include "sandbox/common/Faults.h"
#include "sandbox/common/HttpServer.h"
#include "sandbox/common/Objects.h"
#include "sandbox/common/WorkQueue.h"

namespace tenure::sandbox {

/// Stands in for the scheduler and for the kubelet of a cluster's only node.
class Kubelet : public QObject
{
    Q_OBJECT

public:
    static constexpr auto nodeName = "ncn-w001";

    using Factory = std::function<std::unique_ptr<Workload>(const QJsonObject &pod)>;

    Kubelet(kube::Client &client, const Authority &authority, const Faults &faults);

    /// Says what runs in pods whose first container has this name. Other pods idle.
    void addContainer(const QString &name, Factory factory) { m_factories[name] = std::move(factory); }
    Task<Status> start();

    /// How many pods are ready, as the API server shows them.
    qsizetype readyPods() const;

private:
    Task<Status> reconcile(QString key);
    Pod &podFor(const QString &key, const QJsonObject &object);
    void onConfigMapsChanged(const QStringList &keys);
    Pod *addressedPod(const HttpRequest &request) const;
    bool intercept(const HttpRequest &request, QSslSocket *socket);
    Task<HttpReply> answer(HttpRequest request);

    kube::Client &m_client;
    const Faults &m_faults;
    HttpServer m_server;
    Objects m_podObjects;
    Objects m_configMaps;
    WorkQueue m_queue;
    QHash<QString, Factory> m_factories;
    QHash<QString, Pod *> m_pods;
    QHash<QString, QJsonObject> m_reported;
};

/// The value of a variable in the environment of a pod's first container.
QString podVariable(const QJsonObject &pod, const QString &name);

} // namespace tenure::sandbox
