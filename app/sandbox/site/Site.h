#pragma once

#include "Seed.h"
#include "sandbox/controlplane/ControlPlane.h"
#include "sandbox/gateway/Gateway.h"
#include "sandbox/hnc/Hnc.h"
#include "sandbox/slurm/Controllers.h"
#include "sandbox/tapms/Tapms.h"
#include "sandbox/wlm/SlurmOperator.h"

namespace tenure::sandbox {

/// The whole sandbox: its real programs and its stand-ins, wired together.
class Site
{
public:
    /// `definitions` come from siteDefinitions().
    Site(const QDir &directory, const SiteOptions &options, QList<QJsonObject> definitions);

    /// Returns when everything answers and the file `env` is written.
    Task<Status> start();
    /// What start() is waiting for, as the object of a sentence.
    QString awaited() const { return m_awaited; }
    ControlPlane &controlPlane() { return m_controlPlane; }

private:
    Task<Status> populate(Seed seed);
    Task<Status> registerWebhooks();
    Status writeEnvironment();

    QDir m_directory;
    SiteOptions m_options;
    QList<QJsonObject> m_definitions;
    QString m_awaited;
    Scope m_scope;
    Faults m_faults;
    Authority m_authority;
    ControlPlane m_controlPlane;
    kube::Client &m_admin;
    Hsm m_hsm;
    Bos m_bos;
    Gateway m_gateway;
    Controllers m_controllers;
    Kubelet m_kubelet;
    Hnc m_hnc;
    Tapms m_tapms;
    SlurmOperator m_slurmOperator;
};

/// The sandbox's own CRDs, replaced and joined by those in the options' folders. A Tenant CRD from there
/// decides the options' TAPMS release.
Result<QList<QJsonObject>> siteDefinitions(SiteOptions &options);

} // namespace tenure::sandbox
