#include "Measure.h"
#include "slurm/Pods.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

/// Moves nodes from blue to red, by tenurectl and by the same steps in kubectl and curl.
///
/// The script's waits are done here by tight polling, followed by the one command that would have seen the
/// result. Their sum, with Slurm's clients, is the time that no tool can save.
class NodeMove : public SiteBenchmark
{
    Q_OBJECT

    void run(const QStringList &command) { m_own += timeProgram(sandbox().environment(), command); }
    void shell(const QString &line) { run({"sh", "-c", line}); }
    void ask(const QString &path) { run(curlCommand(sandbox(), path)); }

    void await(const std::function<bool()> &condition)
    {
        m_waiting += timeOf([&] { QVERIFY(eventually(condition)); });
    }

    void slurm(const QString &cluster, const QStringList &command)
    {
        await([&] { return sandbox().slurm(cluster, command).exitCode == 0; });
    }

    void setNodes(const QString &label, const QStringList &xnames)
    {
        const QString tenant = "vcluster-" + label;
        const QJsonObject spec{{"tenantresources", QJsonArray{resource(label, xnames)}}};
        shell("kubectl get tenant -n tenants -o json " + tenant);
        run({"kubectl", "patch", "tenant", "-n", "tenants", tenant, "--type=merge", "-p",
             compactJson({{"spec", spec}})});
        await([&] { return toSet(sandbox().groupMembers(label)) == toSet(xnames) && isDeployed(sandbox(), tenant); });
        shell("kubectl wait tenant -n tenants --for 'jsonpath={.spec.state}=Deployed' " + tenant);
        ask(hsmPath + QString("/groups/") + label);
    }

    void rollOut(const QString &cluster)
    {
        const QString job = cluster + "-slurm-config";
        const QString ns = "vcluster-" + cluster + "-slurm";
        shell(QString("kubectl get job -n slurm-operator -o json %1 | jq 'del(.spec.selector, .metadata.labels, "
                      ".spec.template.metadata.labels)' | kubectl replace --force -f -")
                  .arg(job));
        await([&] {
            return sandbox().get("/apis/batch/v1/namespaces/slurm-operator/jobs/" + job).value("status")["succeeded"] ==
                   1;
        });
        shell("kubectl wait job -n slurm-operator --for condition=Complete " + job);
        shell(QString("kubectl get configmap -n %1 -o yaml %2-slurm-conf").arg(ns, cluster));
        const QStringList deployments{cluster + "-slurmctld", cluster + "-slurmctld-backup"};
        shell(QString("kubectl rollout restart deployment -n %1 %2").arg(ns, deployments.join(u' ')));
        for (const QString &name : deployments) {
            const QString path = kube::Resource("apps/v1", "deployments").in(ns).path(name);
            await([&] { return slurm::isRolledOut(sandbox().get(path)); });
        }
        shell(QString("kubectl rollout status deployment -n %1 %2").arg(ns, deployments.join(u' ')));
        slurm(cluster, {"scontrol", "show", "config"});
        slurm(cluster, {"sinfo", "-a", "-N"});
    }

    void moveByScript()
    {
        m_own = m_waiting = 0;
        QStringList blue = tenantXnames(sandbox(), "vcluster-blue");
        const QString xname = blue.takeLast();
        const QString name = nidName(sandbox(), xname);
        const QString component = hsmPath + QString("/State/Components/") + xname;
        ask(component);
        slurm("blue", {"scontrol", "update", "NodeName=" + name, "State=DRAIN", "Reason=moving"});
        slurm("blue", {"squeue", "-w", name});
        const QJsonObject off{{"enabled", true},
                              {"desired_state", QJsonObject{{"boot_artifacts", QJsonObject{{"kernel", ""}}}}}};
        run(curlCommand(sandbox(), "/apis/bos/v2/components") +
            QStringList{"-XPATCH", "--json", compactJson({{"filters", QJsonObject{{"ids", xname}}}, {"patch", off}})});
        await([&] { return nodeState(sandbox(), xname) == u"Off"; });
        ask(component);
        setNodes("blue", blue);
        setNodes("red", tenantXnames(sandbox(), "vcluster-red") << xname);
        rollOut("blue");
        rollOut("red");
    }

    /// A controller that has just restarted takes three seconds to know its nodes.
    static constexpr int restAfterRestart = 4000;

    double m_own = 0;
    double m_waiting = 0;

private slots:
    void besidePeers()
    {
        const auto byTenure = [this] {
            const QString xname = tenantXnames(sandbox(), "vcluster-blue").last();
            return timeProgram(sandbox().environment(),
                               {programPath("tenurectl"), "assign", "vcluster-red", xname, "--yes", "--allow-loss"});
        };
        // Each figure is the least of its runs, since one slow wait would swamp a difference.
        QList<double> totals;
        QList<double> shares;
        QList<double> waits;
        for (int move = 0; move < 4; ++move) {
            QTest::qWait(restAfterRestart);
            totals.append(byTenure());
            QTest::qWait(restAfterRestart);
            moveByScript();
            shares.append(m_own);
            waits.append(m_waiting);
        }
        const double share = std::ranges::min(shares);
        const double wait = std::ranges::min(waits);
        report("Tenure's own share of a node move", std::ranges::min(totals) - wait, "ms", share / 2,
               "the script's " + amount(share) + "; both wait " + amount(wait));
    }
};

TENURE_TEST(NodeMove)
#include "NodeMove.moc"
