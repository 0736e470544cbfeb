#pragma once

#include "kube/Client.h"
#include "sandbox/hsm/Hsm.h"
#include "sandbox/kubelet/Workload.h"

namespace tenure::sandbox {

/// The pod of a Job `<cluster>-slurm-config`: renders the cluster's templates with its HSM group's nodes
/// and replaces the ConfigMap `<cluster>-slurm-conf`.
class ConfigJob : public Workload
{
    Q_OBJECT

public:
    ConfigJob(kube::Client &client, Hsm &hsm, const Faults &faults, QJsonObject pod);
    ~ConfigJob() override { m_scope.close(); }

    void start() override { run(); }
    void stop() override;

private:
    Task<> run();
    Task<Status> generate();
    void say(const QString &line);

    Scope m_scope;
    kube::Client m_client;
    Hsm &m_hsm;
    const Faults &m_faults;
    QJsonObject m_pod;
};

} // namespace tenure::sandbox
