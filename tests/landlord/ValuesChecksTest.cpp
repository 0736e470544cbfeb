#include "base/TextFile.h"
#include "landlord/Checks.h"
#include "landlord/Hosts.h"
#include "landlord/Scheduling.h"
#include "support/Registry.h"

using namespace tenure;
using namespace tenure::landlord;

class ValuesChecksTest : public QObject
{
    Q_OBJECT

    static Problems problemsIn(const QString &text) { return check(text, fileTarget("values.yaml")); }

    /// "error bad-name 2; ..."
    static QString verdictOn(const QString &text)
    {
        QStringList verdicts;
        for (const Problem &problem : problemsIn(text)) {
            verdicts.append(QString("%1 %2 %3")
                                .arg(problem.isError() ? "error" : "warning", problem.code.section('.', 1),
                                     QString::number(problem.place.line)));
        }
        return verdicts.join("; ");
    }

    /// The body is on line 3.
    static QString withBody(const QString &body) { return "tenants:\n  blue:\n    " + body + '\n'; }
    static QString withTerm(const QString &term)
    {
        return withBody(QString("affinity: {nodeAffinity: {%1: {nodeSelectorTerms: [%2]}}}").arg(requiredKey, term));
    }

private slots:
    void passesTheSample()
    {
        const auto text = readTextFile(test::sourcePath("tests/landlord/values.yaml"));
        VERIFY_OK(text);
        QCOMPARE(verdictOn(*text), "");
        QCOMPARE(verdictOn(QString(*text).replace('\n', "\r\n")), "");
    }

    void findsAndFixes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("fixed"); // A part of the text after the fix; empty if there is no fix.
        const auto row = [](const QString &text, const char *verdict, const char *fixed = "") {
            QTest::newRow(qPrintable(text.simplified().right(90))) << text << verdict << fixed;
        };
        const auto condition = [](const QString &fields) { return withTerm("{matchExpressions: [{" + fields + "}]}"); };

        row("tenants:\n  Blue_Team:\n", "error bad-name 2", "  blue-team:");
        row("tenants:\n  'no':\n  010:\n  1e3:\n", "error bad-name 2; error bad-name 3; error bad-name 4");
        row("tenants:\n  default:\n  kube-x:\n", "error bad-name 2; error bad-name 3");
        row("tenants:\n  " + QString(63, 'a') + ":\n  " + QString(64, 'a') + ":\n", "error bad-name 3");
        row("tenants:\n  a: {domains: [x.edu]}\n  b:\n  a:\n", "warning duplicate-tenant 4", "tenants:\n  b:\n  a:\n");
        row("global:\ntenant:\n  a:\n", "warning no-tenants 1; warning misspelt-key 2");
        row("tenants:\nglobl:\n", "warning misspelt-key 2", "global:");
        row("tenants: [a]\n", "error wrong-type 1");
        row("tenants:\n  a:\n---\ntenants:\n", "error several-documents 4");
        row("tenants:\n  a:\n    domains:\n      - *.a.edu\n", "error unreadable 4");
        row("x: &x {flux: {path: a}}\ntenants:\n  a:\n    flux: {path: b}\n    <<: *x\n", "warning overridden-key 4",
            "<<: *x\n    flux: {path: b}");
        row("x: &x {quotas: {cpu: 2K}}\ntenants:\n  a: *x\n  b: *x\n", "error bad-quantity 1",
            "&x {quotas: {cpu: 2Ki}}");
        row("tenure: {repository: 'https://me:pw@git.example/a'}\ntenants:\n", "error bad-repository 1");

        row(withBody("qoutas: {cpu: 1}"), "warning misspelt-key 3", "quotas: {cpu: 1}");
        row(withBody("nodePool: a\n    costCentre: 12"), "");
        row(withBody("exec: true"), "warning misplaced-key 3");
        row(withBody("domains: a.edu"), "error wrong-type 3", "- a.edu");
        row(withBody("domains: ['https://A.edu/x']"), "error bad-domain 3", "['a.edu']");
        row(withBody("domains: ['x*.a.edu', 'x.*.edu']"), "error bad-domain 3; error bad-domain 3");
        row(withBody("domains: [a.edu, a.edu]"), "warning duplicate-domain 3", "[a.edu]");
        row(withBody("domains: ['*.a.edu', x.a.edu]"), "");
        row(withBody("domains: ['*.a.edu']\n  red:\n    domains: [xa.edu, a.edu]"),
            "warning domain-overlap 3; warning domain-overlap 5", "blue: {}");
        row(withBody("domains: [x.red.t.edu]\n  red:\nconfig: {tenantHostPrefix: t.edu}"), "warning domain-overlap 3",
            "blue: {}");
        row(withBody("rbac: [{group: a, exec: 'false'}]"), "error bad-exec 3", "exec: false}");
        row(withBody("rbac: [{group: a, exec: yes}]"), "");
        row(withBody("rbac: [{exec: true}]"), "error missing-key 3");
        row(withBody("rbac: [devs]"), "error wrong-type 3", "[{group: devs}]");
        row(withBody("rbac: [{group: 'oidc:a'}]"), "warning group-prefix 3", "group: 'a'");
        row(withBody("flux: {branch: 1.10}"), "error retyped 3", "branch: \"1.10\"");
        row(withBody("quotas: {memory: 2GB}"), "error bad-quantity 3", "memory: 2Gi");
        row(withBody("quotas: {cpu: -1}"), "error bad-quantity 3");
        row(withBody("quotas: {memory: 512m}"), "warning millibytes 3", "512Mi");
        row(withBody("quotas: {cpu: 010}"), "warning retyped 3", "\"010\"");
        row(withBody("quotas: {memory: 1073741824}"), "warning retyped 3", "\"1073741824\"");
        row(withBody("quotas: {cpu: 0.5, memory: 1e3}"), "");

        row(withBody("tolerations: [{effect: NoSchedule}]"), "error bad-toleration 3", "operator: Exists");
        row(withBody("tolerations: [{key: a, operator: Exists, value: b}]"), "error bad-toleration 3", "Exists}");
        row(withBody("tolerations: [{key: a, operator: exists}]"), "error bad-operator 3", "Exists");
        row(withBody("tolerations: [{key: a, effect: NoShedule}]"), "error bad-effect 3", "NoSchedule");
        row(withBody("tolerations: [{key: a, tolerationSeconds: 5}]"), "error bad-toleration 3", "{key: a}");
        row(withBody("tolerations: [{key: a, value: true}]"), "error retyped 3", "\"true\"");
        row(withBody("tolerations: [{key: A.b/c, value: '-'}]"), "error bad-label-key 3; error bad-label-value 3");
        row(withBody("tolerations: [{key: a, operator: Gt, value: '5'}]"), "warning gated-operator 3");
        row(withBody("tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 0}]"), "");

        row(withTerm(""), "error no-terms 3", "blue: {}");
        row(withTerm("{}"), "warning empty-term 3");
        row(condition("key: a, operator: In"), "error bad-values 3");
        row(condition("key: a, operator: Exists, values: [b]"), "error bad-values 3", "Exists}");
        row(condition("key: a, operator: Gt, values: [5]"), "error retyped 3", "[\"5\"]");
        row(condition("key: a, operator: Lt, values: [x]"), "error bad-values 3");
        row(withTerm("{matchFields: [{key: spec.x, operator: In, values: [a, b]}]}"),
            "error bad-field 3; error bad-values 3");
        row(withBody(QString("affinity: {podAntiAffinity: {%1: [{weight: 101, podAffinityTerm: {topologyKey: a}}]}}")
                         .arg(preferredKey)),
            "error bad-weight 3", "weight: 100");
    }

    void findsAndFixes()
    {
        QFETCH(QString, text);
        QFETCH(QString, fixed);
        QTEST(verdictOn(text), "verdict");
        if (fixed.isEmpty())
            return;
        const QString after = problemsIn(text).first().fix.edits.value(0).after.toString();
        VERIFY_CONTAINS(after, fixed);
        QCOMPARE(verdictOn(after), "");
    }

    void saysWhoMayUseAHost()
    {
        const auto values = Values::parse("global: {tenantHostPrefix: t.edu}\n"
                                          "tenants: {a: {domains: ['*.a.b.edu']}, b: {domains: [x.a.b.edu, b.org]}}");
        const HostIndex index(values->tenants());
        const auto users = [&index](const QString &host) {
            QString names;
            for (const HostClaim &claim : index.claimsOn(host))
                names += claim.tenant;
            return names;
        };
        QCOMPARE(users("x.a.b.edu"), "ba");
        QCOMPARE(users("y.x.a.b.edu"), "a");
        QCOMPARE(users("a.b.edu"), "a");
        QCOMPARE(users("deep.down.b.t.edu"), "b");
        for (const char *host : {"xa.b.edu", "a.b", "b.edu", "x.b.org", "t.edu"})
            QCOMPARE(users(host), "");
    }

    void saysWhichNodesAreAllowed()
    {
        const QList<Node> nodes{{"a", {{"pool", "gpu"}, {"cores", "64"}}, {{"gpu", "yes", "NoSchedule"}}},
                                {"b", {{"pool", "cpu"}, {"cores", "8"}}, {{"busy", {}, "PreferNoSchedule"}}},
                                {"c", {}, {}}};
        const auto allowed = [&nodes](const QString &text) {
            const NodeRule rule(Values::parse(text)->tenant("blue"));
            QString names;
            for (const Node &node : nodes)
                names += rule.allows(node) ? node.name : QString();
            return names;
        };
        const QString tolerant = "    tolerations: [{operator: Exists}]";
        QCOMPARE(allowed(withBody("{}")), "bc");
        QCOMPARE(allowed(withBody("tolerations: [{key: gpu, value: 'yes'}]")), "abc");
        QCOMPARE(allowed(withBody("tolerations: [{key: gpu, operator: Exists, effect: NoExecute}]")), "bc");
        QCOMPARE(allowed(withTerm("{}") + tolerant), "");
        QCOMPARE(allowed(withTerm("{matchExpressions: [{key: pool, operator: NotIn, values: [cpu]}]}") + tolerant),
                 "ac");
        QCOMPARE(
            allowed(
                withTerm(
                    "{matchExpressions: [{key: cores, operator: Gt, values: ['9']}, {key: pool, operator: Exists}]},"
                    "{matchFields: [{key: metadata.name, operator: In, values: [c]}]}") +
                tolerant),
            "ac");
    }
};

TENURE_TEST(ValuesChecksTest)
#include "ValuesChecksTest.moc"
