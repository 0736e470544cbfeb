#include "Examples.h"
#include "support/Registry.h"
#include "yunikorn/Bounds.h"
#include "yunikorn/ConfigFile.h"

#include <QTest>

using namespace tenure;
using namespace tenure::test;
using namespace tenure::yunikorn;

class PlacementTest : public QObject
{
    Q_OBJECT

    static Settings settingsOf(const QString &scenario, const QString &release)
    {
        return ConfigFile::parse(queueCase("scenarios/" + scenario + "/config.yaml"), releaseOf(release))->settings();
    }

    static Workload podsOf(const QString &scenario)
    {
        return *Workload::parse(queueCase("scenarios/" + scenario + "/pods.yaml"));
    }

    static QStringList answersIn(const QString &table)
    {
        QStringList answers;
        for (const QStringList &row : queueTable("scenarios/" + table))
            answers.append(row[1] + u' ' + row[2]);
        return answers;
    }

    static QList<Verdict> verdictsOf(const QString &scenario)
    {
        const Settings settings = settingsOf(scenario, "1.9.0");
        return simulate(Config::read(settings.queuesText(), {}), settings, podsOf(scenario)).verdicts;
    }

private slots:
    void agreesWithEachRelease_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : queueTable("versions.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void agreesWithEachRelease()
    {
        QFETCH(QStringList, row);
        const QStringList expected = answersIn(row[0] + "/expected.tsv");
        const auto under = [&row](const QString &release) {
            return outcomesOf(settingsOf(row[0], release), podsOf(row[0]));
        };
        for (const QString &release : row[2].split(u',') + QStringList(row[1]))
            QVERIFY2(under(release) == expected, qPrintable(release + ": " + under(release).join(", ")));
        for (const QString &release : row[3].split(u','))
            QVERIFY2(release == u"-" || under(release) != expected, qPrintable(release));
    }

    void laterReleasesIgnoreTheDefaultQueue()
    {
        QCOMPARE(outcomesOf(settingsOf("default-queue-label-on", "1.9.0"), podsOf("default-queue-label-on")),
                 answersIn("default-queue-label-on/expected-1.9.0.tsv"));
    }

    void givesTheSchedulersReasons()
    {
        for (const QStringList &row : queueTable("reasons.tsv")) {
            const QList<Verdict> verdicts = verdictsOf(row[0]);
            const Verdict &verdict = *std::ranges::find(verdicts, row[1], &Verdict::name);
            if (verdict.outcome == Verdict::Outcome::Rejected)
                VERIFY_CONTAINS(verdict.why.last(), "No rule matches");
            else
                QCOMPARE(verdict.reasons.join(u','), row[3]);
            if (row[0] != u"unique-application-ids")
                QCOMPARE(verdict.application, row[2]);
        }
    }

    void namesTheLimitAndWhoUsesIt()
    {
        QCOMPARE(verdictsOf("named-user-beats-wildcard").at(2).why.last(),
                 "It needs 1m vcore, but the limit for ana on root.a (“ana”) is 4, of which 4 is in use by ana-1 (2), "
                 "ana-2 (2).");
    }

    void placesAPod_data()
    {
        QTest::addColumn<QString>("queues");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const char *queues, const char *rule, const char *asked,
                            const char *outcome) {
            QTest::newRow(name) << QString("{name: default}, ") + queues << rule << asked << outcome;
        };
        row("dots", "", "{name: provided, create: true}", "A.b", "root.a_dot_b running");
        row("capital Root", "{name: a}", "{name: provided}", "Root.a", "root.default running");
        row("bad name", "", "{name: provided}", "a b", "- rejected");
        row("below a leaf", "", "{name: provided, create: true}", "root.default.x", "- rejected");
        row("leaf as parent", "", "{name: user, parent: {name: provided}}", "default", "- rejected");
        row("parent lacks create", "", "{name: user, create: true, parent: {name: provided}}", "x",
            "root.default running");
        row("Deny allows", "{name: ana}", "{name: user, filter: {type: Deny, users: [ana]}}", "", "root.ana running");
        row("own group", "{name: ana}", "{name: user, filter: {groups: [ana]}}", "", "root.ana running");
        row("zero forbids", "{name: a, resources: {max: {vcore: 0, memory: 1}}}", "", "a", "root.a pending");
        row("all zero", "{name: a, resources: {max: {vcore: 0}}}", "", "a", "root.a running");
        row("capitals void limits", "{name: A, limits: [{users: [ana], maxresources: {vcore: 1}}]}", "", "a",
            "root.a running");
    }

    void placesAPod()
    {
        QFETCH(QString, queues);
        QFETCH(QString, rule);
        QFETCH(QString, asked);
        QFETCH(QString, outcome);
        const Pod pod{.ns = "work", .submitter = {"ana"}, .request = {{"vcore", 2000}}, .queueAnnotation = asked};
        QCOMPARE(outcomesOf(settingsWith(queuesWith(queues, rule)), {{pod}}), QStringList(outcome));
    }

    void podsOnTheClusterStayAsTheyAre()
    {
        const Pod waiting{.ns = "a", .namesYuniKorn = true, .isAdmitted = true, .request = {{"vcore", 1000}}};
        Pod running = waiting;
        running.hasNode = true;
        const Settings settings = settingsWith(queuesWith("{name: default, resources: {max: {vcore: 1}}}"));
        QCOMPARE(outcomesOf(settings, {{waiting}}), QStringList("root.default pending"));
        QCOMPARE(outcomesOf(settings, {{waiting, running, running}}),
                 QStringList({"root.default pending", "root.default running", "root.default running"}));
    }

    void readsWorkloadsAndNamespaces()
    {
        const auto workload = Workload::parse(R"(
kind: Namespace
metadata: {name: a, annotations: {yunikorn.apache.org/namespace.quota: '{"cpu": "5"}'}}
---
kind: Deployment
metadata: {name: d, namespace: a}
spec:
  replicas: 2
  template:
    spec:
      overhead: {cpu: 0.1}
      initContainers: [{restartPolicy: Always, resources: {limits: {cpu: 1}}}, {resources: {requests: {cpu: 2}}}]
      containers: [{resources: {requests: {cpu: 500m}, limits: {cpu: 9}}}]
---
{kind: Pod, metadata: {name: dns, namespace: kube-system}}
)");
        VERIFY_OK(workload);
        QCOMPARE(workload->pods.first().request, Resources({{"pods", 1}, {"vcore", 3100}}));
        QCOMPARE(outcomesOf({}, *workload), QStringList({"root.a running", "root.a pending", "- bypassed"}));
    }

    void refusesPodsThatKubernetesWould()
    {
        for (const char *text :
             {"{kind: pod, metadata: {name: a}, spec: {containers: []}}", "{kind: Pod}",
              "{kind: Pod, metadata: {name: a}, spec: {containers: [{resources: {requests: {cpu: 1GB}}}]}}",
              "{kind: Deployment, metadata: {name: a}, spec: {replicas: three, template: {}}}",
              "{kind: Job, metadata: {name: a}, spec: {parallelism: 100001, template: {}}}"})
            QVERIFY2(!Workload::parse(text), text);
    }

    void aJobRunsNoMorePodsThanItCompletes()
    {
        const auto workload =
            Workload::parse("{kind: Job, metadata: {name: a}, spec: {parallelism: 9, completions: 2, template: {}}}");
        VERIFY_OK(workload);
        QCOMPARE(workload->pods.size(), 2);
    }

    void readsALongStreamInOrder()
    {
        QString text;
        for (int i = 0; i < 3000; ++i)
            text += QString("---\nkind: Pod\nmetadata: {name: p%1}\n").arg(i);
        const auto workload = Workload::parse(text);
        QCOMPARE(workload->pods.size(), 3000);
        QCOMPARE(workload->pods.at(2500).name, "p2500");
        VERIFY_CONTAINS(Workload::parse(text + "---\nname: x\n").error().text(), "Line 9002:");
        QCOMPARE(Workload::parse(text + "---\nkind: Pod\nmetadata: {name: a, <<: {name: b}}\n")->pods.last().name, "b");
    }

    void saysLimitsInPlainWords()
    {
        const Limit each{.users = {{"*"}}, .maxApplications = {1}};
        QCOMPARE(describeLimit(each, {each}), QStringList("Each user may run 1 application, counted separately."));
        const Limit shared{.groups = {{"dev"}}, .max = {.values = {{"vcore", 1500}, {"memory", 1 << 30}}}};
        QCOMPARE(describeLimit(shared, {shared}),
                 QStringList("All members share one allowance: together, dev may use 1Gi memory, 1500m vcore."));
        const Limit both{.users = {{"ana"}, {"bo"}}, .max = {.values = {{"vcore", 2000}}}, .maxApplications = {3}};
        QCOMPARE(describeLimit(both, {both}),
                 QStringList("Each of ana, bo may run 3 applications and use 2 vcore, counted separately."));
    }
};

TENURE_TEST(PlacementTest)
#include "PlacementTest.moc"
