#include "base/TextFile.h"
#include "support/Registry.h"
#include "support/SlurmRelease.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

/// tenurectl against real controllers.
class SlurmRolloutTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QTemporaryDir m_folder;

    QString textOf(const QString &cluster) { return m_sandbox.tenurectl({"slurm", "get", cluster}).out; }
    QString settingsOf(const QString &cluster)
    {
        return m_sandbox.slurm(cluster, {"scontrol", "show", "config"}).out.simplified();
    }

    Sandbox::Run put(const QString &cluster, const QString &text, const QStringList &options = {})
    {
        const QString path = m_folder.filePath("slurm.conf");
        return writeTextFile(path, text)
                   ? m_sandbox.tenurectl(QStringList{"slurm", "put", cluster, path, "--yes"} + options)
                   : Sandbox::Run();
    }

    QString nidOf(const QString &group, int index)
    {
        return nidName(m_sandbox, m_sandbox.groupMembers(group).value(index));
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--healthy"});
        VERIFY_OK(started);
    }

    void cleanup() { m_sandbox.setFaults({}); }

    void checksFilesWithNoCluster()
    {
        const auto check = [this](const QString &name, const QStringList &more = {}) {
            return m_sandbox.tenurectl(
                QStringList{"check", "slurm", sourcePath("tests/cases/slurm/" + name), "-o", "json"} + more);
        };
        VERIFY_EXIT(check("duplicate-key/slurm.conf"), 0);
        VERIFY_EXIT(check("include/nodes.conf"), 0);
        VERIFY_EXIT(check("range-with-suffix/slurm.conf"), 1);
        VERIFY_EXIT(check("range-with-suffix/slurm.conf", {"--release", "23.11"}), 0);
        VERIFY_EXIT(check("unrendered-placeholder/slurm.conf", {"--template"}), 0);
        VERIFY_EXIT(check("minimal/slurm.conf", {"--release", "newest"}), 2);
        QCOMPARE(problemCodes(check("minimal/absent.conf")), QStringList("slurm.unreadable"));
        const QJsonValue problem = outputOf(check("cgroup-unknown-key/slurm.conf")).value("problems")[0];
        QCOMPARE(problem["file"], "cgroup.conf");
        QCOMPARE(problem["line"], 2);
    }

    void errorsBlockTheWrite()
    {
        const QString before = textOf("blue");
        VERIFY_EXIT(put("blue", before + "PartitionName=typo Nodes=nid9\n"), 1);
        VERIFY_EXIT(put("blue", QString(before).replace("ClusterName=", "ClusterName=not")), 1);
        QCOMPARE(textOf("blue"), before);
    }

    void aFailedJobIsRolledBack()
    {
        const QString before = textOf("red");
        m_sandbox.setFaults({{"failJobs", true}});
        const Sandbox::Run run = put("red", before + "KillWait=41\n");
        VERIFY_EXIT(run, 4);
        VERIFY_CONTAINS(run.out + run.err, "Could not generate the configuration");
        QCOMPARE(textOf("red"), before);
        VERIFY_CONTAINS(run.out, "everything was put back");
        const Sandbox::Run resumed = m_sandbox.tenurectl({"resume"});
        VERIFY_CONTAINS(resumed.out, "No change is unfinished");
    }

    void aTimeOutUndoesNothingAndIsFinishedLater()
    {
        const QString wanted = textOf("ml") + "KillWait=42\n";
        m_sandbox.setFaults({{"fileDelayMs", 15000}});
        VERIFY_EXIT(put("ml", wanted, {"--timeout", "1"}), 4);
        QCOMPARE(textOf("ml"), wanted);
        VERIFY_EXIT(put("ml", wanted), 0);
        VERIFY_CONTAINS(settingsOf("ml"), "KillWait = 42 sec");
    }

    void directEditsStopTheJobUntilCarried()
    {
        const QString path = "/api/v1/namespaces/vcluster-blue-slurm/configmaps/blue-slurm-conf";
        const QString generated = m_sandbox.get(path).value("data")["slurm.conf"].toString();
        QVERIFY(
            m_sandbox.api("PATCH", path, {{"data", QJsonObject{{"slurm.conf", "WaitTime=17\n" + generated}}}}).ok());
        const QString wanted = textOf("blue") + "KillWait=43\n";
        QCOMPARE(problemCodes(put("blue", wanted, {"-o", "json"})), QStringList("slurm.direct-edits"));
        VERIFY_EXIT(put("blue", wanted, {"--direct-edits", "carry"}), 0);
        QCOMPARE(textOf("blue"), "WaitTime=17\n" + wanted);
        VERIFY_CONTAINS(settingsOf("blue"), "WaitTime = 17 sec");
    }

    void aMoveWaitsForJobsOrEndsThemAndKeepsFaults()
    {
        const QString busy = nidOf("red", 0);
        const QString faulty = nidOf("red", 1);
        QCOMPARE(m_sandbox.slurm("red", {"scontrol", "update", "NodeName=" + faulty, "State=DRAIN", "Reason=bad DIMM"})
                     .exitCode,
                 0);
        QCOMPARE(m_sandbox.slurm("red", {"salloc", "--no-shell", "-J", "long", "-w", busy}).exitCode, 0);
        const QStringList move{"assign", "vcluster-ml", busy, faulty, "--yes", "--allow-loss"};
        const Sandbox::Run waited = m_sandbox.tenurectl(move + QStringList{"--timeout", "2"});
        VERIFY_EXIT(waited, 4);
        VERIFY_CONTAINS(waited.out + waited.err, "(long, by root)");
        QCOMPARE(slurmNodes(m_sandbox, "red").value(busy), "draining");

        const QStringList askShape{"sinfo", "-h", "-n", busy, "-o", "%z"};
        const QString shape = m_sandbox.slurm("red", askShape).out;
        QVERIFY(!shape.isEmpty() && !shape.startsWith("1:1:1"));
        VERIFY_EXIT(m_sandbox.tenurectl(move + QStringList("--end-jobs")), 0);
        QCOMPARE(m_sandbox.slurm("ml", askShape).out, shape);
        QVERIFY(!slurmNodes(m_sandbox, "red").contains(busy));
        QVERIFY(!slurmNodes(m_sandbox, "ml").value(busy, "drained").startsWith("drain"));
        QCOMPARE(m_sandbox.slurm("ml", {"sinfo", "-h", "-n", faulty, "-o", "%E"}).out.trimmed(), "bad DIMM");
    }

    void takesANodeFromThePrimaryAndRegenerates()
    {
        const QString node = slurmNodes(m_sandbox, "user").firstKey();
        VERIFY_EXIT(m_sandbox.tenurectl({"assign", "vcluster-blue", node, "--yes", "--allow-loss"}), 0);
        QVERIFY(!slurmNodes(m_sandbox, "user").contains(node));
        QVERIFY(slurmNodes(m_sandbox, "blue").contains(node));

        const QString xname = freeNodes(m_sandbox).value(0);
        QVERIFY(m_sandbox.gateway("POST", QString(hsmPath) + "/groups/ml/members", {{"id", xname}}).ok());
        VERIFY_EXIT(m_sandbox.tenurectl({"slurm", "regenerate", "ml", "--yes"}), 0);
        QVERIFY(slurmNodes(m_sandbox, "ml").contains(nidName(m_sandbox, xname)));
    }

    void aClusterOutlivesItsLastNode()
    {
        const QStringList release =
            QStringList{"release", "--yes", "--allow-loss", "-o", "json"} + m_sandbox.groupMembers("red");
        if (!slurmIsAtLeast(m_sandbox, "23.02")) {
            QCOMPARE(problemCodes(m_sandbox.tenurectl(release)).filter("slurm."), QStringList("slurm.move-blocked"));
            VERIFY_EXIT(put("red", textOf("red") + "NodeName=placeholder NodeAddr=127.0.0.1 State=FUTURE\n"), 0);
        }
        VERIFY_EXIT(m_sandbox.tenurectl(release), 0);
        VERIFY_CONTAINS(m_sandbox.slurm("red", {"scontrol", "ping"}).out, "is UP");
    }

    void appliesAManifest()
    {
        const QByteArray manifest = "apiVersion: wlm.hpe.com/v1alpha1\nkind: SlurmCluster\nmetadata: {name: blue}\n"
                                    "spec: {munge: {keyLength: 512}}\n";
        VERIFY_EXIT(m_sandbox.tenurectl({"apply", "-f", "-", "--yes"}, manifest), 1);
        VERIFY_EXIT(m_sandbox.tenurectl({"apply", "-f", "-", "--yes", "--allow-loss"}, manifest), 0);
        const QJsonValue spec =
            m_sandbox.get("/apis/wlm.hpe.com/v1alpha1/namespaces/vcluster-blue-slurm/slurmclusters/blue").value("spec");
        QCOMPARE(spec["munge"]["keyLength"], 512);
        QCOMPARE(spec["config"]["hsmGroup"], "blue");
    }
};

TENURE_TEST(SlurmRolloutTest)
#include "SlurmRolloutTest.moc"
