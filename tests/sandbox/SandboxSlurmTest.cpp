#include "Replay.h"
#include "support/SlurmRelease.h"

using namespace tenure;
using namespace tenure::test;

class SandboxSlurmTest : public QObject
{
    Q_OBJECT

    static QString conf(const QString &cluster)
    {
        return QString("/api/v1/namespaces/vcluster-%1-slurm/configmaps/%1-slurm-conf").arg(cluster);
    }

    QString run(const QString &cluster, const QString &command)
    {
        const kube::ExecResult result = m_sandbox.slurm(cluster, command.split(u' '));
        return (result.out + result.err).trimmed();
    }

    QString fileIn(const QString &path) { return at(m_sandbox.get(path), "data")["slurm.conf"].toString(); }

    void edit(const QString &path, const QString &before, const QString &after)
    {
        const QJsonObject data{{"slurm.conf", fileIn(path).replace(before, after)}};
        QCOMPARE(m_sandbox.api("PATCH", path, {{"data", data}}).status, 200);
    }

    QJsonObject pod(const QString &selector)
    {
        return objectsAt(m_sandbox.get("/api/v1/pods?labelSelector=" + selector), "items").value(0);
    }

    QString logOf(const QJsonObject &pod)
    {
        const auto pods = kube::Resource("v1", "pods").in(sandbox::namespaceOf(pod));
        return QString::fromUtf8(m_sandbox.api("GET", pods.path(nameOf(pod) + "/log") + "?tailLines=40").body);
    }

    void restart(const QString &cluster)
    {
        const QString selector = "app.kubernetes.io/instance=" + cluster + "-slurmctld";
        const QString before = nameOf(pod(selector));
        QJsonObject patch;
        put(patch, "spec.template.metadata.annotations", QJsonObject{{"restartedAfter", before}});
        const QString path =
            QString("/apis/apps/v1/namespaces/vcluster-%1-slurm/deployments/%1-slurmctld").arg(cluster);
        QCOMPARE(m_sandbox.api("PATCH", path, patch).status, 200);
        EVENTUALLY(nameOf(pod(selector)) != before && run(cluster, "scontrol ping").contains("is UP"));
    }

    /// Gives the condition that the Job ends in.
    QString rerunJob(const QString &cluster)
    {
        const QString jobs = "/apis/batch/v1/namespaces/slurm-operator/jobs";
        const QString path = jobs + u'/' + cluster + "-slurm-config";
        const QJsonObject old = m_sandbox.get(path);
        QJsonObject job = sandbox::newObject("batch/v1", "Job", {}, nameOf(old));
        put(job, "spec.template.spec", at(old, "spec.template.spec"));
        put(job, "spec.backoffLimit", at(old, "spec.backoffLimit"));
        m_sandbox.api("DELETE", path + "?propagationPolicy=Foreground");
        QString outcome;
        const auto ended = [&] {
            for (const QJsonObject &condition : objectsAt(m_sandbox.get(path), "status.conditions"))
                outcome = textAt(condition, "type");
            return outcome == "Complete" || outcome == "Failed";
        };
        const auto recreated = [&] { return m_sandbox.api("POST", jobs, job).ok(); };
        return QTest::qWaitFor(recreated, patienceMs) && QTest::qWaitFor(ended, patienceMs) ? outcome : "late";
    }

    Sandbox m_sandbox;

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void everyClusterStartsHealthy()
    {
        const QMap<QString, int> sizes{{"blue", 32}, {"red", 16}, {"ml", 24}, {"user", 36}};
        for (const auto &[cluster, size] : sizes.asKeyValueRange()) {
            EVENTUALLY_EQUAL(run(cluster, "sinfo -h -o %P|%T|%D|%l"), QString("workq*|idle|%1|1-00:00:00").arg(size));
            QCOMPARE(run(cluster, "scontrol ping").count("is UP"), 1);
        }
        QCOMPARE(at(pod("app.kubernetes.io/instance=ml-slurmctld"), "metadata.labels.app"), "slurmctld");
    }

    void execReportsFailures()
    {
        QCOMPARE(m_sandbox.slurm("blue", {"squeue", "-w", "nosuchnode"}).exitCode, 1);
        VERIFY_CONTAINS(run("blue", "nosuchprogram"), "executable file not found");
    }

    void jobsRunAndEndAfterAReconfigure()
    {
        edit(conf("blue"), "MaxTime=1-00:00:00", "MaxTime=2:00:00");
        EVENTUALLY(run("blue", "cat /etc/slurm/slurm.conf").contains("MaxTime=2:00:00"));
        QCOMPARE(run("blue", "scontrol reconfigure"), "");
        EVENTUALLY_EQUAL(run("blue", "sinfo -h -o %T|%l"), "idle|2:00:00");
        QVERIFY(run("blue", "salloc --no-shell -N2").contains("Granted job allocation"));
        QCOMPARE(run("blue", "squeue -h -o %u|%T"), "root|RUNNING");
        QCOMPARE(run("blue", "scancel -u root"), "");
        EVENTUALLY_EQUAL(run("blue", "squeue -h"), "");
    }

    void theJobAddsNodesAndStateSurvivesARestart()
    {
        QCOMPARE(run("red", "scontrol update NodeName=nid000033 State=DRAIN Reason=fan"), "");
        for (int slot = 0; slot < 48; ++slot) {
            const QString xname =
                QString::asprintf("x1000c%ds%db%dn%d", 2 + slot / 32, slot / 4 % 8, slot / 2 % 2, slot % 2);
            QCOMPARE(m_sandbox.gateway("POST", "/apis/smd/hsm/v2/groups/red/members", {{"id", xname}}).status, 201);
        }
        QCOMPARE(rerunJob("red"), "Complete");
        VERIFY_CONTAINS(fileIn(conf("red")), "NodeName=nid[000033-000048,000065-000112] Sockets=2");
        restart("red");
        QCOMPARE(run("red", "sinfo -h -t drain -o %N|%E"), "nid000033|fan");
        QVERIFY(run("red", "salloc --no-shell -N63").contains("Granted job allocation"));
        QCOMPARE(run("red", "scancel -u root"), "");
        EVENTUALLY_EQUAL(run("red", "sinfo -h -t idle -o %T|%D"), "drained|1\nidle|63");
    }

    void theFaultOrABadTemplateFailsTheJob()
    {
        const QString before = fileIn(conf("blue"));
        m_sandbox.setFaults({{"failJobs", true}});
        QCOMPARE(rerunJob("blue"), "Failed");
        m_sandbox.setFaults({});
        edit("/api/v1/namespaces/slurm-operator/configmaps/blue-config-templates", "compute_nodes", "nodez");
        QCOMPARE(rerunJob("blue"), "Failed");
        VERIFY_CONTAINS(logOf(pod("job-name=blue-slurm-config")), "'nodez' is undefined");
        QCOMPARE(fileIn(conf("blue")), before);
    }

    void aBadFileCrashLoopsUntilItIsMended()
    {
        edit(conf("ml"), "Nodes=Compute", "Nodes=nid999999");
        EVENTUALLY(run("ml", "cat /etc/slurm/slurm.conf").contains("nid999999"));
        // From 23.11, the controller answers before it reads the file.
        QCOMPARE(m_sandbox.slurm("ml", {"scontrol", "reconfigure"}).exitCode == 0, slurmIsAtLeast(m_sandbox, "23.11"));
        const QString selector = "app.kubernetes.io/instance=ml-slurmctld";
        EVENTUALLY(shown(pod(selector).value("status")).contains("CrashLoopBackOff"));
        EVENTUALLY(logOf(pod(selector)).contains("fatal:"));
        edit(conf("ml"), "Nodes=nid999999", "Nodes=Compute");
        EVENTUALLY_EQUAL(run("ml", "sinfo -h -o %D"), "24");
    }

    void aSlurmClusterComesChangesAndGoes()
    {
        const QString ns = "/namespaces/vcluster-genomics-slurm/";
        QCOMPARE(create(m_sandbox, R"(
apiVersion: wlm.hpe.com/v1alpha1
kind: SlurmCluster
metadata: {namespace: vcluster-genomics-slurm, name: gen}
spec:
  tapmsTenantName: vcluster-genomics
  slurmctld: {ip: 10.253.9.1, host: ctl, backupIP: 10.253.9.2, backupHost: ctl2}
  slurmdbd: {ip: 10.253.9.3, host: dbd, backupIP: 10.253.9.4, backupHost: dbd2}
  config: {hsmGroup: genomics}
)"),
                 201);
        EVENTUALLY_EQUAL(run("gen", "sinfo -h -o %D"), "12");
        EVENTUALLY(logOf(pod("app.kubernetes.io/instance=gen-slurmdb")).contains("ready for connections"));

        const QString cluster = "/apis/wlm.hpe.com/v1alpha1" + ns + "slurmclusters/gen";
        QCOMPARE(
            m_sandbox
                .api("PATCH", cluster, manifest("spec: {munge: {keyLength: 64}, slurmctld: {pvc: {storage: 30Gi}}}"))
                .status,
            200);
        const auto key = [&] {
            return at(m_sandbox.get("/api/v1" + ns + "secrets/gen-munge"), "data")["munge.key"].toString();
        };
        EVENTUALLY_EQUAL(QByteArray::fromBase64(key().toLatin1()).size(), 64);
        EVENTUALLY_EQUAL(textAt(m_sandbox.get("/api/v1" + ns + "persistentvolumeclaims/gen-slurmctld"),
                                "spec.resources.requests.storage"),
                         "30Gi");

        QCOMPARE(m_sandbox.api("DELETE", cluster).status, 200);
        for (const char *plural : {"pods", "secrets", "configmaps", "persistentvolumeclaims"})
            EVENTUALLY_EQUAL(objectsAt(m_sandbox.get("/api/v1" + ns + plural), "items").size(), 0);
        QVERIFY(m_sandbox.get("/api/v1/namespaces/slurm-operator/configmaps/gen-config-templates").isEmpty());
    }
};

TENURE_TEST(SandboxSlurmTest)
#include "SandboxSlurmTest.moc"
