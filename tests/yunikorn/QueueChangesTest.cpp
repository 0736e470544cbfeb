#include "Examples.h"
#include "support/Registry.h"
#include "yunikorn/Admission.h"
#include "yunikorn/Confirmation.h"
#include "yunikorn/DefaultQueueTrap.h"
#include "yunikorn/Planner.h"
#include "yunikorn/TenantQueue.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace tenure;
using namespace tenure::test;
using namespace tenure::yunikorn;

class QueueChangesTest : public QObject
{
    Q_OBJECT

    static State stateWith(const ConfigMap &configs, const QList<Pod> &pods = {})
    {
        return {{{Availability::State::Live}, {"yk", configs, {}, {}, Settings::merge({configs}, {})}},
                {{Availability::State::Live}, {pods}}};
    }

    static Result<QString> withTenantQueue(const QString &text, const QString &tenant, const QStringList &namespaces)
    {
        auto document = editable(text);
        const Status added = addTenantQueue(*document, {}, tenant, namespaces);
        return added ? Result<QString>(document->text()) : added.error();
    }

    static change::Plan planFor(const State &state, const QString &text)
    {
        const Target target = settingTarget("queues.yaml");
        change::Plan made;
        plan(state, {{target, state.installation->currentValue(target), text}}, made);
        return made;
    }

    /// Runs the confirmation against a server that gives these answers in turn, and then the last for ever.
    static change::Run confirmAgainst(QList<std::pair<int, QJsonObject>> answers, QByteArray *request = nullptr)
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&, socket] {
                if (request)
                    *request = socket->readAll();
                const auto answer = answers.size() > 1 ? answers.takeFirst() : answers.first();
                socket->write("HTTP/1.1 " + QByteArray::number(answer.first) + " -\r\nConnection: close\r\n\r\n" +
                              compactJson(answer.second));
                socket->disconnectFromHost();
            });
        });
        Scope scope;
        kube::Client client(scope, {"The API server", QUrl(QString("http://127.0.0.1:%1").arg(server.serverPort()))});
        change::Runner runner(scope);
        runner.setTimeout(std::chrono::seconds(answers.size() > 1 ? 60 : 1));
        registerSteps(runner, client);
        return QCoro::waitFor(runner.run({.steps = {confirmationStep("yk", settingsWith("abc"), {"queues.yaml"})}}));
    }

private slots:
    void theTrapsFixWorksOnItsRelease_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("create");
        QTest::addColumn<QString>("label");
        QTest::newRow("1.4.0") << "1.4.0" << "false" << "";
        QTest::newRow("1.5.1") << "1.5.1" << "false" << "root.unassigned";
        QTest::newRow("1.3.0, creating") << "1.3.0" << "true" << "root.unassigned";
    }

    void theTrapsFixWorksOnItsRelease()
    {
        QFETCH(QString, release);
        QFETCH(QString, create);
        QFETCH(QString, label);
        const QString text = queuesWith("{name: default}, {name: web}",
                                        "{name: provided, create: " + create + "}, {name: tag, value: namespace}");
        const auto trapIn = [](const Settings &settings) {
            return findDefaultQueueTrap(Config::read(settings.queuesText(), settings.release), settings);
        };
        const Workload pods{{{.ns = "web"}}};
        const Settings trapped = settingsWith(text, release);
        QCOMPARE(outcomesOf(trapped, pods), QStringList("root.default running"));
        QVERIFY(trapIn(trapped));

        const Settings fixed = edited(trapped, trapIn(trapped)->fix.edits);
        QCOMPARE(fixed.values.value(defaultQueueKey, "unset"), label);
        QCOMPARE(outcomesOf(fixed, pods), QStringList("root.web running"));
        QVERIFY(!trapIn(fixed));
        QVERIFY(!trapIn(settingsWith(text, "1.5.2")));
    }

    void aTenantsQueueTakesOnlyItsNamespaces()
    {
        const QString text = "partitions:\n  - name: default\n    queues:\n      - name: root # top\n"
                             "        submitacl: '*'\n        maxapplications: 9\n        queues:\n"
                             "          - {name: default, maxapplications: 9}\n";
        const auto first = withTenantQueue(text, "blue", {"blue-a"});
        VERIFY_OK(first);
        const auto second = withTenantQueue(*first, "blue", {"blue-a", "blue-b"});
        VERIFY_OK(second);
        QCOMPARE(problemCodes(*second), QStringList());
        QCOMPARE(second->count("name: tag"), 1);
        VERIFY_CONTAINS(*second, "- name: root # top\n");
        const Workload pods{{{.ns = "blue-b"}, {.ns = "red-a"}, {.ns = "x", .queueLabel = "root.blue.blue-a"}}};
        QCOMPARE(outcomesOf(settingsWith(*second), pods),
                 QStringList({"root.blue.blue-b running", "root.default running", "root.blue.blue-a running"}));
        QVERIFY(!withTenantQueue(text, "default", {"a"}));
    }

    void thePlanTellsTheImpact()
    {
        QList<Pod> pods;
        for (const char *ns : {"same", "moved", "held", "lost"})
            pods.append({.name = "p",
                         .ns = ns,
                         .namesYuniKorn = true,
                         .isAdmitted = true,
                         .hasNode = true,
                         .request = {{"pods", 1}}});
        const QString rule = "{name: tag, value: namespace}";
        const QString before = queuesWith("{name: same}, {name: moved}, {name: held}, {name: lost}", rule);
        const QString after = queuesWith("{name: same}, {name: held, resources: {max: {pods: 0, vcore: 1}}}, "
                                         "{name: new, parent: true, queues: [{name: moved}]}",
                                         rule + ", {name: tag, value: namespace, parent: {name: fixed, value: new}}");
        const change::Step write = planFor(stateWith({.data = {{"queues.yaml", before}}}, pods), after).steps.value(0);
        VERIFY_CONTAINS(write.reason, "1 would be placed differently, 1 would be held, 1 would be rejected");
        VERIFY_CONTAINS(write.diffs.last().after, "moved/p runs in root.new.moved");
        QVERIFY(!write.diffs.last().after.contains("same/p"));
    }

    void compressedAndLargeTextsAreWrittenCompressed()
    {
        const QString text = queuesWith("{name: a}");
        const State compressed = stateWith({.binaryData = {{"queues.yaml.gz", packed("# old", {})}}});
        const State plain = stateWith({.data = {{"queues.yaml", "# old"}}});
        const auto written = [](const change::Plan &made) {
            const QJsonObject after = made.steps.value(0).arguments.value("after").toObject();
            return ConfigMap::read(JsonText::of(after).root());
        };
        QCOMPARE(written(planFor(plain, text)).data.value("queues.yaml"), text);
        for (const auto &[state, wanted] :
             {std::pair(compressed, text), std::pair(plain, text + QString(1 << 20, u'#'))}) {
            const ConfigMap map = written(planFor(state, wanted));
            QVERIFY(map.data.isEmpty());
            QVERIFY(Settings::merge({map}, {}).queuesText() == wanted);
        }
    }

    void aFileThatWouldNotLoadBlocksThePlan()
    {
        QVERIFY(hasErrors(planFor(stateWith({}), queueCase("valid/passes-but-unknown-rule-name.yaml")).problems));
        QVERIFY(planFor(stateWith({}), queueCase("valid/minimal.yaml")).problems.isEmpty());
    }

    void confirmsByTheSchedulersChecksum()
    {
        const QJsonObject old{{"Checksum", "00"}};
        const QJsonObject loaded{{"Checksum", "BA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD"}};
        QByteArray request;
        const change::Run confirmed = confirmAgainst({{200, old}, {200, loaded}}, &request);
        QVERIFY(confirmed.state == change::Run::State::Verified && confirmed.isConfirmed);
        VERIFY_CONTAINS(request, "GET /api/v1/namespaces/yk/services/yunikorn-service:9080/proxy/ws/v1/config ");

        const change::Run stuck = confirmAgainst({{200, old}});
        VERIFY_CONTAINS(stuck.error.text(), "still uses other queues");

        const change::Run unanswered = confirmAgainst({{403, {}}});
        QVERIFY(unanswered.state == change::Run::State::Verified && !unanswered.isConfirmed);
    }
};

TENURE_TEST(QueueChangesTest)
#include "QueueChangesTest.moc"
