#include "Examples.h"
#include "support/Registry.h"
#include "yunikorn/Admission.h"
#include "yunikorn/ConfigFile.h"

#include <QTest>

using namespace tenure;
using namespace tenure::test;
using namespace tenure::yunikorn;

class QueueChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheValidatorAndTheLoader()
    {
        QMap<QString, QString> expected;
        for (const QStringList &row : queueTable("errors.tsv"))
            expected.insert(row[0], row[1]);
        QStringList failsToLoad;
        for (const QStringList &row : queueTable("load-failures.tsv"))
            failsToLoad.append(row[0]);
        const QList<QStringList> verdicts = queueTable("verdicts.tsv");
        QCOMPARE(verdicts.size(), 79);
        for (const QStringList &row : verdicts) {
            const QString text = queueCase(row[0]);
            const Settings settings = settingsWith(text);
            const bool isRefused = row[1] == u"invalid" || failsToLoad.contains(row[0]);
            QVERIFY2(hasErrors(check(Config::read(text, {}), settings)) == isRefused, qPrintable(row[0]));
            if (isRefused)
                QCOMPARE(row[0] + problemCodes(text).join(u' '), row[0] + expected.value(row[0]));
            QCOMPARE(problemCodes(QString(text).replace("\n", "\r\n")), problemCodes(text));
        }
    }

    void findsProblems_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char *name, const QString &text, const char *codes, const char *release = "1.9.0") {
            QTest::newRow(name) << text << release << codes;
        };
        row("cpu", queuesWith("{name: a, resources: {max: {cpu: 1}}}"), "cpu-key@1");
        row("all zero", queuesWith("{name: a, resources: {max: {vcore: 0}}}"), "zero-max@1");
        row("Deny", queuesWith("", "{name: user, filter: {type: Deny, users: [a]}}"), "filter-deny-case@1");
        row("service account", queuesWith("{name: a, submitacl: 'system:serviceaccount:a:b'}"), "acl-drops-name@1");
        row("expression in a list", queuesWith("", "{name: user, filter: {users: [a, 'b.*']}}"), "filter-drops-name@1");
        row("lookahead", queuesWith("", "{name: user, filter: {users: ['(?=a)']}}"), "filter-entry@1");
        row("after fixed", queuesWith("{name: a}", "{name: fixed, value: a}, {name: user}"), "rule-unreachable@1");
        row("after tag", queuesWith("", "{name: tag, value: namespace, create: yes}, {name: user}"),
            "rule-unreachable@1");
        row("after a filter", queuesWith("{name: a}", "{name: fixed, value: a, filter: {users: [x]}}, {name: user}"),
            "");
        row("capitals", queuesWith("{name: A, limits: [{users: [a], maxapplications: 1}]}"), "limit-under-capitals@1");
        row("capitals in a path", queuesWith("{name: A}", "{name: fixed, value: root.A}"), "rule-missing-queue@1");
        row("dotless root", queuesWith("", "{name: fixed, value: rootx, create: true}"), "rule-crashes@1");
        row("quoted count", queuesWith("{name: a, maxapplications: '1'}"), "wrong-type@1");
        row("quoted truth", queuesWith("{name: a, parent: 'true'}"), "wrong-type@1");
        row("null amount", queuesWith("{name: a, resources: {max: {vcore: }}}"), "quantity@1");
        row("Root", "partitions: [{queues: [{name: Root}]}]", "root-case@1");
        row("empty root max", "partitions: [{queues: [{name: root, resources: {max: {}}}]}]", "root-resources@1");
        row("no queues below root", "partitions: [{queues: []}]", "");
        row("older names", queuesWith("{name: 'a:b'}"), "queue-name@1", "1.5.2");
        row("resolver", "partitions: [{queues: [], usergroupresolver: {type: os}}]", "unknown-key@1", "1.7.0");
        const QString aboveWildcard = queuesWith("{name: a, limits: [{users: ['*'], maxapplications: 1}], queues: "
                                                 "[{name: b, limits: [{users: [ana], maxapplications: 2}]}]}");
        row("above *", aboveWildcard, "limit-above-parent@1");
        row("above * on 1.4", aboveWildcard, "", "1.4.0");
        row("all at once",
            "partitions:\n- queues:\n  - name: a.b\n    Parent: true\n  - name: c\n    resources: {max: {memory: "
            "1.5G}}\n",
            "queue-name@3 unknown-key@4 quantity@6");
        row("in a ConfigMap",
            "kind: ConfigMap\ndata:\n  admissionController.filtering.bypassNamespaces: (\n  queues.yaml: |\n\n"
            "    partitions:\n    - queues:\n      - name: a.b\n",
            "queue-name@8 setting-ignored@3");
        row("empty", "", "empty@0");
        row("bad gzip", "kind: ConfigMap\nbinaryData:\n  queues.yaml.gz: AAAA\n", "bad-gzip@3");
    }

    void findsProblems()
    {
        QFETCH(QString, text);
        QFETCH(QString, release);
        QFETCH(QString, codes);
        QCOMPARE(problemCodes(text, release).join(u' '), codes);
    }

    void refusesWhatIsPastTheLimits()
    {
        QString bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i)
            bomb += QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1,").arg(i - 1).repeated(8));
        for (const QString &text : {bomb, QString(200, u'['), QString(17 << 20, u'#')}) {
            const Config config = Config::read(text, {});
            QVERIFY(!config.isYaml);
            QVERIFY(hasErrors(config.problems));
        }
    }

    void mergesTheTwoMapsByKey()
    {
        const ConfigMap defaults{defaultsName, {}, {{"queues.yaml", "low"}, {"a", "1"}}};
        for (const Release &release : {releaseOf("1.4.0"), Release()}) {
            const ConfigMap configs{
                configsName, {}, {{"queues.yaml", "plain"}}, {{"queues.yaml.gz", packed("ü", release)}}};
            const QMap<QString, QString> merged{{"queues.yaml", "ü"}, {"a", "1"}};
            QCOMPARE(Settings::merge({defaults, configs}, release).values, merged);
        }
    }

    void editsAConfigMapFileInPlace()
    {
        const QString text = queueCase("scenarios/default-queue-label-on/config.yaml");
        const auto file = ConfigFile::parse(text, {});
        const auto changed = file->with("queues.yaml", file->settings().queuesText().replace("name: web", "name: www"));
        VERIFY_OK(changed);
        QCOMPARE(changed->text(), QString(text).replace("name: web", "name: www"));

        const auto repacked =
            ConfigFile::parse(queueCase("scenarios/compressed-config/config.yaml"), {})->with("queues.yaml", "# a");
        VERIFY_OK(repacked);
        QCOMPARE(repacked->settings().queuesText(), "# a");
        QVERIFY(!repacked->text().contains("\ndata:"));
    }

    void namesTheLineOfQuotedQueuesInTheDefaults()
    {
        const auto file = ConfigFile::parse("kind: ConfigMap\nmetadata: {name: yunikorn-defaults}\n"
                                            "data: {queues.yaml: \"partitions: []\\nnope: 1\"}\n"
                                            "---\nkind: ConfigMap\nmetadata: {name: yunikorn-configs}\n",
                                            {});
        VERIFY_OK(file);
        const Problem problem = file->locate(check(file->config(), file->settings()), "file").value(0);
        QCOMPARE(problem.place.line, 3);
        VERIFY_CONTAINS(problem.message, "In line 2 of queues.yaml");
    }

    void readsTheReleaseOfAnImage()
    {
        QCOMPARE(Release::ofImage("registry:5000/apache/yunikorn:scheduler-1.5.2@sha256:ab")->text(), "1.5.2");
        QCOMPARE(Release::ofImage("apache/yunikorn:scheduler-plugin-amd64-1.4.0")->text(), "1.4.0");
        QVERIFY(!Release::ofImage("apache/yunikorn:scheduler-latest"));
    }
};

TENURE_TEST(QueueChecksTest)
#include "QueueChecksTest.moc"
