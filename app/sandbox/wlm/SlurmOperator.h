#pragma once

#include "sandbox/hsm/Hsm.h"
#include "sandbox/kubelet/Kubelet.h"

namespace tenure::sandbox {

/// Stands in for HPE's Slurm operator. It acts when a SlurmCluster is made, edited or deleted, and at no
/// other time: a change of nodes needs the Job to be run again.
class SlurmOperator : public QObject
{
    Q_OBJECT

public:
    SlurmOperator(kube::Client &client, Hsm &hsm, const Faults &faults, Kubelet &kubelet);

    void start();

private:
    Task<Status> reconcile(QString key);
    Task<Status> apply(QJsonObject part);
    Task<Status> removeAll(QList<QJsonObject> parts);

    kube::Client &m_client;
    Objects m_clusters;
    WorkQueue m_queue;
    QHash<QString, QJsonObject> m_applied;
};

} // namespace tenure::sandbox
