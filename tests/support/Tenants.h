#pragma once

#include "Sandbox.h"

/// Makes and reads tenants and nodes behind Tenure's back, as kubectl and cray would.
namespace tenure::test {

constexpr auto hsmPath = "/apis/smd/hsm/v2";

/// The path of a Tenant, or of all, in the server's preferred version.
QString tenantPath(Sandbox &sandbox, const QString &name = {});
QJsonObject resource(const QString &label, const QStringList &xnames, bool exclusive = true,
                     const QString &type = "compute");
QJsonObject tenantObject(const QString &name, const QStringList &children, const QJsonArray &resources);

/// Creates it with one exclusive compute group, and waits until TAPMS has settled.
bool createTenant(Sandbox &sandbox, const QString &name, const QStringList &children, const QString &label,
                  const QStringList &xnames);
bool createAndSettle(Sandbox &sandbox, const QJsonObject &tenant);
bool isDeployed(Sandbox &sandbox, const QString &name);

QJsonObject tenantSpec(Sandbox &sandbox, const QString &name);
/// Sorted as Sandbox::groupMembers() is.
QStringList tenantXnames(Sandbox &sandbox, const QString &name);
bool hasNamespace(Sandbox &sandbox, const QString &name);
bool createSubnamespace(Sandbox &sandbox, const QString &parent, const QString &name);

/// Healthy compute nodes of no tenant and no Slurm cluster, in the machine's order.
QStringList freeNodes(Sandbox &sandbox);
QString nidName(Sandbox &sandbox, const QString &xname);
QString nodeState(Sandbox &sandbox, const QString &xname);
/// Each node's state, as sinfo prints it.
QMap<QString, QString> slurmNodes(Sandbox &sandbox, const QString &cluster);

/// A sentence for each way in which the tenants, HSM's groups and the named Slurm clusters disagree,
/// and for each node with two owners or left drained.
QStringList disagreements(Sandbox &sandbox, const QStringList &clusters = {});

/// Standard output of a tenurectl run with `-o json`.
QJsonObject outputOf(const Sandbox::Run &run);
QStringList problemCodes(const Sandbox::Run &run);

} // namespace tenure::test

/// Runs tenurectl's result against an exit status, showing its output on failure.
#define VERIFY_EXIT(run, status)                                                                                       \
    do {                                                                                                               \
        const tenure::test::Sandbox::Run &ended = (run);                                                               \
        QVERIFY2(ended.exitCode == (status),                                                                           \
                 qPrintable(QString::number(ended.exitCode) + '\n' + ended.out.right(2500) + ended.err.right(1000)));  \
    } while (false)
