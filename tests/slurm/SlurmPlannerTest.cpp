#include "base/Json.h"
#include "slurm/DirectEdits.h"
#include "slurm/Manifest.h"
#include "slurm/NewCluster.h"
#include "slurm/Planner.h"
#include "slurmconf/Template.h"
#include "support/Registry.h"

using namespace tenure;
using namespace tenure::slurm;

/// Plans for a made-up site: "blue" has templates and n1 to n4; "red" and the primary are edited directly.
class SlurmPlannerTest : public QObject
{
    Q_OBJECT

    Clusters m_clusters;
    Surveys m_surveys;

    static QString conf(const QString &nodes, const QString &tail = {})
    {
        return "ClusterName=c\nSlurmctldHost=ctl\n# BEGIN COMPUTE NODES\n" + nodes +
               "\n# END COMPUTE NODES\nPartitionName=workq Nodes=ALL Default=YES\n" + tail;
    }

    void add(const QString &name, const QString &nodes, const QString &tail = {})
    {
        Cluster cluster{.name = name, .ns = "ns-" + name, .hsmGroup = name, .primary = name == primaryName};
        cluster.layout = name == "blue" ? Cluster::Layout::Templates : Cluster::Layout::Direct;
        cluster.generated = {{mainFile, conf("NodeName=" + nodes, tail)}};
        cluster.files = name == "blue" ? Files{{mainFile, conf("{{ nodes }}", tail)}} : cluster.generated;
        const Config config = Config::of(cluster.generated);
        cluster.nodes = config.nodeNames();
        cluster.vnis = config.option("SwitchParameters", "vnis");
        m_clusters.value[name] = cluster;
        m_surveys[name] = {.release = "22.05.8"};
        for (const QString &node : std::as_const(cluster.nodes))
            m_surveys[name].nodes.insert(node, {"idle", {}});
    }

    Edit appending(const QString &cluster, const QString &lines) const
    {
        const QString before = m_clusters->value(cluster).files[mainFile];
        return {fileTarget(cluster, mainFile), before, before + lines};
    }

    static Wish moving(const QString &node, const QString &from, const QString &to)
    {
        return {.nodes = {{from, {.leaving = {node}}}, {to, {.arriving = {{node, 2, 8, 2, 1000}}}}}};
    }

    Phases planFor(const Wish &wish) const { return plan(m_clusters, m_surveys, wish); }

    static QString kinds(const QList<change::Step> &steps)
    {
        QStringList names;
        for (const change::Step &step : steps)
            names.append(step.kind.section('.', 1));
        return names.join(' ');
    }

    static QString everything(const QList<change::Step> &steps)
    {
        QString text;
        for (const change::Step &step : steps) {
            text += step.sentence + step.reason + step.losses.join(' ') + compactJson(step.arguments) +
                    everything(step.onFailure);
            for (const change::Diff &diff : step.diffs)
                text += diff.before + diff.after;
        }
        return text;
    }

private slots:
    void init()
    {
        m_clusters = {};
        m_clusters.succeed();
        add("blue", "n[1-4]");
        add("red", "n[5-6]");
        add(primaryName, "n[7-9]", "SwitchParameters=vnis=1025-65535\n");
    }

    void restartsOnlyWhenItMust_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("release");
        QTest::addColumn<bool>("restarts");
        QTest::newRow("ordinary key") << "KillWait=9\n" << "22.05.8" << false;
        QTest::newRow("plugin") << "SchedulerType=sched/builtin\n" << "23.02.1" << true;
        QTest::newRow("plugin, new process") << "SchedulerType=sched/builtin\n" << "23.11.1" << false;
        QTest::newRow("port") << "SlurmctldPort=7000\n" << "25.05.1" << true;
        QTest::newRow("node") << "NodeName=uan\n" << "24.05.8" << true;
        QTest::newRow("node, from 24.11") << "NodeName=uan\n" << "24.11.0" << false;
    }

    void restartsOnlyWhenItMust()
    {
        QFETCH(QString, lines);
        QFETCH(QString, release);
        QFETCH(bool, restarts);
        m_surveys["blue"].release = release;
        const Phases phases = planFor({.edits = {appending("blue", lines)}});
        QCOMPARE(kinds(phases.after), restarts ? "write generate check restart verify"
                                               : "write generate check await-files reconfigure verify");
    }

    void movesDrainFirstAndKeepFaults()
    {
        m_surveys["red"].nodes["n5"] = {"drained", "bad DIMM"};
        m_surveys["red"].jobs = {{"7", "ann", "train", {"n5"}, "workq"}};
        Wish wish = moving("n5", "red", "blue");
        Phases phases = planFor(wish);
        QCOMPARE(kinds(phases.drain), "note-faults drain await-jobs");
        QCOMPARE(kinds(phases.after), "write restart verify write generate check restart drain verify");
        QCOMPARE(phases.after[7].arguments["reason"], "bad DIMM");
        QCOMPARE(change::Plan{.steps = phases.drain + phases.after}.losses(), QStringList());
        QVERIFY2(!everything(phases.after[1].onFailure).contains("NodeName=n[5-6]"), "a roll-back must not restore n5");

        wish.endJobs = true;
        VERIFY_CONTAINS(change::Plan{.steps = planFor(wish).drain}.losses().join(' '), "7 (train, by ann)");
    }

    void thePrimaryGivesNodesUpBeforeTenantsChange()
    {
        const Phases phases = planFor(moving("n8", primaryName, "red"));
        VERIFY_CONTAINS(phases.before.value(0).diffs.value(0).after, "NodeName=n[7,9]\n");
        QCOMPARE(kinds(phases.before.last().onFailure), "write restart verify resume");
        VERIFY_CONTAINS(
            phases.after.value(0).diffs.value(0).after,
            "NodeName=n8 Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=900 Feature=Compute\n# END");
    }

    void aMoveThatBreaksTheFilesHasAFix_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("tail");
        QTest::addColumn<QStringList>("leaving");
        QTest::newRow("named in a template") << "blue" << "PartitionName=p Nodes=n[5-6]\n" << QStringList{"n5"};
        QTest::newRow("beside a placeholder") << "blue" << "{{ more }}\nPartitionName=p Nodes=n5\n"
                                              << QStringList{"n5"};
        QTest::newRow("in a node set") << "red" << "NodeSet=s Nodes=n5\nPartitionName=p Nodes=s\n" << QStringList{"n5"};
        QTest::newRow("none left") << "red" << "" << QStringList{"n5", "n6"};
        QTest::newRow("none left in a template") << "blue" << "" << QStringList{"n5", "n6"};
    }

    void aMoveThatBreaksTheFilesHasAFix()
    {
        QFETCH(QString, cluster);
        QFETCH(QString, tail);
        QFETCH(QStringList, leaving);
        add(cluster, "n[5-6]", tail);
        m_surveys.clear();
        Wish wish{.nodes = {{cluster, {.leaving = leaving}}}};
        const Problem problem = planFor(wish).problems.value(0);
        QCOMPARE(problem.code, "slurm.move-blocked");
        wish.edits = problem.fix.edits;
        QVERIFY(!hasErrors(planFor(wish).problems));
    }

    void anInterruptedMoveIsFinished()
    {
        add("red", "n6");
        m_surveys["red"].nodes.insert("n5", {"drained", drainReason});
        m_surveys["red"].nodes.insert("n6", {"drained", drainReason});
        QCOMPARE(kinds(planFor({.nodes = {{"red", {.leaving = {"n5"}}}}}).after), "write restart verify resume");
        add("red", "n6");
        QCOMPARE(kinds(planFor({.nodes = {{"red", {.leaving = {"n5"}}}}}).after), "");
    }

    void namesJobsThatWouldBeKilled()
    {
        add("red", "n[5-6]", "PartitionName=old Nodes=ALL\n");
        m_surveys["red"].jobs = {{"1", "ann", "a", {"n5"}, "old"}, {"2", "bo", "b", {"n6"}, "workq"}};
        const Edit removal{fileTarget("red", mainFile), {}, conf("NodeName=n[5-6]")};
        VERIFY_CONTAINS(change::Plan{.steps = planFor({.edits = {removal}}).after}.losses().join(' '),
                        "go away: 1 (a, by ann).");
    }

    void keepsAddressesWithTheirNodesAndOtherBytesAsTheyAre()
    {
        const Files files{
            {mainFile, "NodeName = b,a,c  NodeAddr=10.0.0.[1-3] \\\r\n  Port=70-72 # mine\r\nNodeName=d\r\n#end"}};
        QCOMPARE(withoutNodes(files, {"c", "d"}, Dialect::Plain)[mainFile],
                 "NodeName = b,a  NodeAddr=10.0.0.1,10.0.0.2 \\\r\n  Port=70,71 # mine\r\n#end");
    }

    void findsAndCarriesDirectEdits()
    {
        Cluster &blue = m_clusters.value["blue"];
        blue.files[mainFile] = conf("{{ nodes }}", "KillWait={{ wait }}\nWaitTime=1\nTreeWidth=2\n");
        blue.generated[mainFile] = conf("NodeName=n[1-4]", "KillWait=30\nWaitTime=5\n");
        const Wish wish{.edits = {{rolloutTarget("blue"), {}, QJsonObject()}}};
        blue.generatedRevision = 10;
        m_surveys["blue"].jobRevision = 11;
        QVERIFY2(!hasErrors(planFor(wish).problems), "what the Job wrote is no direct edit");

        blue.generatedRevision = 12;
        const Problem problem = planFor(wish).problems.value(0);
        QCOMPARE(problem.code, "slurm.direct-edits");
        QCOMPARE(problem.fix.edits[0].after, conf("{{ nodes }}", "KillWait={{ wait }}\nWaitTime=5\n"));
        QVERIFY(!hasErrors(planFor({.edits = problem.fix.edits.first(1)}).problems));
        VERIFY_CONTAINS(change::Plan{.steps = planFor({.edits = overwriteFix(blue).edits}).after}.losses().join(' '),
                        "Overwrites");
    }

    void passwordsStayOutOfSteps()
    {
        add("blue", "n[1-4]", "JobCompPass=hunter2\n");
        const QJsonObject manifest =
            withField(NewCluster{"wlm.hpe.com/v1", "red", "ns-red", "t"}.edits({}, {})[0].after.toObject(),
                      "spec.sssd.sssdConf", "ldap_default_authtok = hunter2\n");
        m_clusters.value["red"].manifest = manifest;
        const Edit longer{clusterTarget("red"), manifest, withField(manifest, "spec.munge.keyLength", 64)};
        const QString text = everything(planFor({.edits = {appending("blue", "KillWait=9\n"), longer}}).after);
        VERIFY_CONTAINS(text, "KillWait=9");
        VERIFY_CONTAINS(text, "locks out its booted nodes");
        QVERIFY(!text.contains("hunter2"));
    }

    void clustersShareNothing()
    {
        const auto code = [this](const Edit &edit) { return planFor({.edits = {edit}}).problems.value(0).code; };
        QCOMPARE(code(appending("red", "NodeName=n1\n")), "slurm.node-clash");
        QCOMPARE(code(appending("red", "SwitchParameters=vnis=60000-65535\n")), "slurm.vni-clash");

        m_clusters.value[primaryName].addresses = {"10.1.0.252", "10.1.0.253"};
        NewCluster green{"wlm.hpe.com/v1", "green", "ns-green", "t"};
        green.addresses = nextAddresses(footprintsOf(m_clusters));
        green.vnis = nextVnis(footprintsOf(m_clusters))->text();
        QCOMPARE(green.addresses.join(' '), "10.1.1.1 10.1.1.2 10.1.1.3 10.1.1.4");
        const Phases phases = planFor({.edits = green.edits(m_clusters, {})});
        QCOMPARE(phases.problems, Problems());
        VERIFY_CONTAINS(phases.before.value(0).diffs.value(0).after, "vnis=1025-61439\n");
        VERIFY_CONTAINS(phases.followUps.join('\n'), "--conf-server 10.1.1.1,10.1.1.2");

        green.addresses[3] = "10.1.0.253";
        QCOMPARE(code(green.edits(m_clusters, {})[0]), "slurm.address-clash");
        green.name = "fifteen-letters";
        QCOMPARE(code(green.edits(m_clusters, {})[0]), "slurm.name-length");
    }
};

TENURE_TEST(SlurmPlannerTest)
#include "SlurmPlannerTest.moc"
