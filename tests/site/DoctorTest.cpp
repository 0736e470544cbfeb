#include "base/Yaml.h"
#include "site/Draft.h"
#include "support/Registry.h"
#include "support/Tenants.h"

#include <QRegularExpression>

using namespace tenure;
using namespace tenure::test;

class DoctorTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    /// The doctor's codes, but for the queues, whose traps the sandbox always shows.
    QStringList findings()
    {
        QStringList codes = problemCodes(m_sandbox.tenurectl({"doctor", "-o", "json"}));
        codes.removeIf([](const QString &code) { return code.startsWith("yunikorn.") || code.startsWith("queue"); });
        codes.sort();
        return codes;
    }

    /// Applies the fix of the finding with this code, and gives what went wrong.
    static QString mend(const QString &code)
    {
        site::Site site(*site::Connection::resolve({.gateway = net::GatewaySettings::fromEnvironment()}));
        QCoro::waitFor(site.load(site::allParts));
        const Problems problems = QCoro::waitFor(site.examineNow());
        const auto problem = std::ranges::find(problems, code, &Problem::code);
        site::Draft draft(site);
        if (problem == problems.end() || !draft.apply(problem->fix) || draft.isEmpty())
            return "No fix for " + code;
        const change::Run run = QCoro::waitFor(site.runner().run(QCoro::waitFor(site.plan(draft.edits()))));
        return run.state == change::Run::State::Verified ? QString()
                                                         : run.error.text() + run.plan.problems.value(0).message;
    }

    bool editSlurmConf(const QString &from, const QString &to)
    {
        const QString path = "/api/v1/namespaces/vcluster-ml-slurm/configmaps/ml-slurm-conf";
        const QString text = m_sandbox.get(path).value("data")["slurm.conf"].toString();
        const QString edited = QString(text).replace(QRegularExpression(from), to);
        return edited != text && m_sandbox.api("PATCH", path, {{"data", QJsonObject{{"slurm.conf", edited}}}}).ok();
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.startWithPlantedFaults();
        VERIFY_OK(started);
        m_sandbox.exportEnvironment();
    }

    void findsAndMendsThePlantedFaults()
    {
        QCOMPARE(findings(), QStringList({"drift.group-left", "drift.members", "tenant.stale-last-applied"}));
        const Sandbox::Run run = m_sandbox.tenurectl({"doctor"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.out, "HSM group climate lacks " + without(tenantXnames(m_sandbox, "vcluster-climate"),
                                                                      toSet(m_sandbox.groupMembers("climate")))
                                                                  .join(""));

        QCOMPARE(mend("drift.members"), QString());
        QCOMPARE(mend("drift.group-left"), QString());
        const QJsonObject annotations{{"kubectl.kubernetes.io/last-applied-configuration", QJsonValue()}};
        QVERIFY(m_sandbox
                    .api("PATCH", tenantPath(m_sandbox, "vcluster-genomics"),
                         {{"metadata", QJsonObject{{"annotations", annotations}}}})
                    .ok());
        QCOMPARE(disagreements(m_sandbox), QStringList());
        QCOMPARE(findings(), QStringList());
        VERIFY_EXIT(m_sandbox.tenurectl({"doctor"}), 0);
    }

    void hasTapmsMakeAMissingGroupAgain()
    {
        QVERIFY(m_sandbox.gateway("DELETE", hsmPath + QString("/groups/astro")).ok());
        QCOMPARE(findings(), QStringList{"drift.group-missing"});
        QCOMPARE(mend("drift.group-missing"), QString());
        QCOMPARE(disagreements(m_sandbox), QStringList());
    }

    void findsDriftWhileAnotherTenantKeepsChanging()
    {
        site::Site site(*site::Connection::resolve({.gateway = net::GatewaySettings::fromEnvironment()}));
        site.start();
        QCoro::waitFor(site.load(site::allParts));
        QTimer edits;
        edits.callOnTimeout(&edits, [&site, count = 0]() mutable {
            const QJsonObject notes{{"annotations", QJsonObject{{"example.com/count", QString::number(++count)}}}};
            site.kube().patch(site.snapshot().api.tenants(), "vcluster-red", {{"metadata", notes}});
        });
        edits.start(40);

        const QString members = hsmPath + QString("/groups/blue/members");
        const QString xname = m_sandbox.groupMembers("blue").constFirst();
        const auto showsDrift = [&site] {
            return std::ranges::count(site.problems(), "drift.members", &Problem::code) > 0;
        };
        QVERIFY(m_sandbox.gateway("DELETE", members + u'/' + xname).ok());
        QTRY_VERIFY_WITH_TIMEOUT(showsDrift(), 30'000);
        QVERIFY(m_sandbox.gateway("POST", members, {{"id", xname}}).ok());
        QTRY_VERIFY_WITH_TIMEOUT(!showsDrift(), 30'000);
    }

    void dropsANodeThatHasGone()
    {
        QVERIFY(
            m_sandbox.gateway("DELETE", hsmPath + ("/State/Components/" + m_sandbox.groupMembers("genomics").first()))
                .ok());
        QCOMPARE(findings(), QStringList{"tenant.unknown-node"});
        QCOMPARE(mend("tenant.unknown-node"), QString());
        QCOMPARE(findings(), QStringList());
    }

    void regeneratesSlurmForANodeAddedByHand()
    {
        const QJsonArray resources{resource("red", m_sandbox.groupMembers("red") + freeNodes(m_sandbox).first(1))};
        QVERIFY(m_sandbox
                    .api("PATCH", tenantPath(m_sandbox, "vcluster-red"),
                         {{"spec", QJsonObject{{"tenantresources", resources}}}})
                    .ok());
        QTRY_COMPARE_WITH_TIMEOUT(findings(), QStringList{"drift.slurm-nodes"}, 30'000);
        QCOMPARE(mend("drift.slurm-nodes"), QString());
        QCOMPARE(disagreements(m_sandbox, {"red"}), QStringList());
    }

    void loadsFilesThatTheControllerHasNot()
    {
        QVERIFY(editSlurmConf("MaxTime=\\S+", "MaxTime=17"));
        QTRY_COMPARE_WITH_TIMEOUT(findings(), QStringList{"slurm.not-loaded"}, 30'000);
        QCOMPARE(mend("slurm.not-loaded"), QString());
        QCOMPARE(m_sandbox.slurm("ml", {"sinfo", "-h", "-o", "%l"}).out.section('\n', 0, 0), "17:00");
    }

    void findsWhatHasNoSafeFix()
    {
        QVERIFY(editSlurmConf("vnis=\\S+", "vnis=1025-65535"));
        QVERIFY(editSlurmConf("ClusterName", "ClusterNam"));
        QVERIFY(createSubnamespace(m_sandbox, "tenants", "vcluster-gone"));
        const QJsonObject twice = tenantObject("vcluster-twice", {"user"},
                                               {resource("twice", m_sandbox.groupMembers("astro").first(1), false)});
        QVERIFY(createAndSettle(m_sandbox, twice));
        QVERIFY(m_sandbox.api("POST", tenantPath(m_sandbox), tenantObject("vcluster-new", {"User"}, {})).ok());
        const QJsonObject copy{
            {"metadata",
             QJsonObject{{"name", "left"}, {"labels", QJsonObject{{"hnc.x-k8s.io/inherited-from", "tenants"}}}}}};
        QVERIFY(m_sandbox.api("POST", "/api/v1/namespaces/default/secrets", copy).ok());

        QTRY_VERIFY_WITH_TIMEOUT(findings().contains("slurm.controller-down"), 30'000);
        const QStringList codes = findings();
        for (const char *code :
             {"slurm.vni-clash", "drift.namespace-left", "tenant.node-held", "tenant.stuck", "hnc.type-reset"})
            VERIFY_CONTAINS(codes.join(' '), code);
    }

    void takesNoOtherTypeForSecrets()
    {
        const auto definition = parseYaml(
            "{metadata: {name: sealedsecrets.example.org}, spec: {group: example.org, scope: Namespaced, "
            "names: {kind: SealedSecret, plural: sealedsecrets}, "
            "versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}");
        QVERIFY(m_sandbox
                    .api("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
                         definition->first().value.toObject())
                    .ok());
        const QString path = "/apis/hnc.x-k8s.io/v1alpha2/hncconfigurations/config";
        QJsonArray types = m_sandbox.get(path).value("spec")["resources"].toArray();
        types.append(QJsonObject{{"group", "example.org"}, {"resource", "sealedsecrets"}, {"mode", "Ignore"}});
        const QJsonObject changes{{"spec", QJsonObject{{"resources", types}}}};
        QTRY_VERIFY_WITH_TIMEOUT(m_sandbox.api("PATCH", path, changes).ok(), 30'000);
        VERIFY_CONTAINS(findings().join(' '), "hnc.type-reset");
    }
};

TENURE_TEST(DoctorTest)
#include "DoctorTest.moc"
