#include "Replay.h"
#include "base/TextFile.h"
#include "support/Await.h"

#include <QDir>

#include <csignal>

using namespace tenure;
using namespace tenure::test;

class SandboxProgramTest : public QObject
{
    Q_OBJECT

    /// The names of the living processes that work in, or are confined to, a folder.
    static QStringList processesIn(const QString &folder)
    {
        QStringList names;
        for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            if (QFileInfo("/proc/" + id + "/cwd").symLinkTarget().startsWith(folder))
                names.append(QFileInfo(QFileInfo("/proc/" + id + "/exe").symLinkTarget()).fileName());
        }
        return names;
    }

    static QString refusal(const QStringList &arguments)
    {
        QProcess process;
        process.start(programPath("tenure-sandbox"), arguments);
        process.waitForFinished();
        return QString::number(process.exitCode()) + u' ' + QString::fromUtf8(process.readAllStandardError());
    }

    net::Response atGateway(const net::Request &request, const QString &token = {})
    {
        const QProcessEnvironment variables = m_sandbox.environment();
        net::Endpoint endpoint;
        endpoint.base = QUrl(variables.value("TENURE_GATEWAY"));
        endpoint.tls.setCaCertificates(QSslCertificate::fromPath(variables.value("TENURE_GATEWAY_CA")));
        endpoint.token = [token] { return Result<QString>(token); };
        net::HttpClient client(m_scope, endpoint);
        const auto response = resultOf(client.send(request));
        return response ? *response : net::Response();
    }

    Sandbox m_sandbox;
    Scope m_scope;

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants=2", "--nodes=64", "--prefix=team"});
        VERIFY_OK(started);
    }

    void aSmallSiteFollowsItsOptions()
    {
        const QJsonObject tenants = m_sandbox.get("/apis/tapms.hpe.com/v1alpha3/namespaces/tenants/tenants");
        QCOMPARE(objectsAt(tenants, "items").size(), 2);
        QCOMPARE(nameOf(objectsAt(tenants, "items").first()), "team-blue");
        QCOMPARE(m_sandbox.groupMembers("red").size(), 12);
        QCOMPARE(
            objectsAt(parsed(m_sandbox.gateway("GET", "/apis/smd/hsm/v2/State/Components").body), "Components").size(),
            64);
        const QString manager =
            shown(m_sandbox.get("/apis/apps/v1/namespaces/hnc-system/deployments/hnc-controller-manager"));
        VERIFY_CONTAINS(manager, "^slurm-operator$|^team.*)");
    }

    void theGatewayNeedsAToken()
    {
        const net::Request ready("GET", "/apis/smd/hsm/v2/service/ready");
        QCOMPARE(atGateway(ready, "made-up").status, 401);
        const auto grant = [this](const QString &form) {
            return parsed(
                atGateway({"POST", "/keycloak/realms/shasta/protocol/openid-connect/token",
                           ("client_id=shasta&grant_type=" + form).toUtf8(), "application/x-www-form-urlencoded"})
                    .body);
        };
        QCOMPARE(textAt(grant("password&username=admin&password=wrong"), "error"), "invalid_grant");
        const Result<QString> password = readTextFile(m_sandbox.directory() + "/password");
        VERIFY_OK(password);
        const QJsonValue first = grant("password&username=admin&password=" + password->trimmed());
        const QJsonValue renewed = grant("refresh_token&refresh_token=" + textAt(first, "refresh_token"));
        QCOMPARE(atGateway(ready, textAt(renewed, "access_token")).status, 200);
    }

    void bosPowersClearedNodesOff_data()
    {
        QTest::addColumn<QString>("xname");
        QTest::addColumn<QString>("state");
        QTest::newRow("failed") << "x1000c0s0b0n0" << "Ready";
        QTest::newRow("stable") << "x1000c0s0b0n1" << "Off";
    }

    void bosPowersClearedNodesOff()
    {
        QFETCH(QString, xname);
        QFETCH(QString, state);
        const QString outcome = QTest::currentDataTag();
        m_sandbox.setFaults({{"bosFails", outcome == "failed"}});
        const QJsonObject clearing = manifest(
            R"({filters: {ids: "${id}"}, patch: {enabled: true, desired_state: {boot_artifacts: {kernel: ""}}}})",
            {{"id", xname}});
        QCOMPARE(m_sandbox.gateway("PATCH", "/apis/bos/v2/components", clearing).status, 200);
        EVENTUALLY_EQUAL(
            textAt(parsed(m_sandbox.gateway("GET", "/apis/bos/v2/components?ids=" + xname).body)[0], "status.status"),
            outcome);
        QCOMPARE(textAt(parsed(m_sandbox.gateway("GET", "/apis/smd/hsm/v2/State/Components/" + xname).body), "State"),
                 state);
    }

    void faultsHoldChangesBack()
    {
        m_sandbox.setFaults({{"tapmsPaused", true}, {"fileDelayMs", 600'000}});
        const QString blue = "/apis/tapms.hpe.com/v1alpha3/namespaces/tenants/tenants/team-blue";
        QVERIFY(m_sandbox.api("PATCH", blue, manifest("spec: {childnamespaces: [slurm, user, data]}")).ok());
        QVERIFY(m_sandbox.api("PATCH", "/api/v1/namespaces/user/configmaps/slurm-map", manifest("data: {new.conf: x}"))
                    .ok());
        QTest::qWait(1500);
        QCOMPARE(textAt(m_sandbox.get(blue), "spec.state"), "Deploying");
        QCOMPARE(m_sandbox.slurm("user", {"ls", "/etc/slurm"}).out, "cgroup.conf\nslurm.conf\n");
        m_sandbox.setFaults({});
        EVENTUALLY_EQUAL(textAt(m_sandbox.get(blue), "spec.state"), "Deployed");
        EVENTUALLY_EQUAL(m_sandbox.slurm("user", {"cat", "/etc/slurm/new.conf"}).out, "x");
    }

    void faultsThatAreNotJsonAreRefused()
    {
        const Result<QString> tokens = readTextFile(m_sandbox.directory() + "/token.json");
        VERIFY_OK(tokens);
        const QString token = textAt(parsed(tokens->toUtf8()), "access_token");
        QCOMPARE(atGateway({"PUT", "/sandbox/faults", "{hsmDown: true}"}, token).status, 400);
    }

    void wrongInputIsRefused()
    {
        QCOMPARE(m_sandbox.gateway("PUT", "/sandbox/faults", {{"hsmDwon", true}}).status, 400);
        QVERIFY(refusal({"up"}).startsWith("2 tenure-sandbox: The command is"));
        QVERIFY(refusal({"up", "--dir", m_sandbox.directory(), "--nodes=few"}).contains("--nodes takes a number"));
        QVERIFY(refusal({"up", "--dir", m_sandbox.directory()}).startsWith("1 tenure-sandbox: Another sandbox"));
        const QTemporaryDir taken;
        QVERIFY(writeTextFile(taken.filePath("kubeconfig"), "mine"));
        QVERIFY(refusal({"up", "--dir", taken.path()}).contains("would overwrite"));
    }

    void stopsWhenItsInputEnds()
    {
        const QTemporaryDir folder;
        QProcess process;
        process.start(programPath("tenure-sandbox"), {"up", "--dir", folder.path(), "--until-eof"});
        process.write("Text alone does not stop it.\n");
        EVENTUALLY_EQUAL(processesIn(folder.path()).contains("kube-apiserver"), true);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(patienceMs));
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(processesIn(folder.path()), QStringList());
    }

    void nothingIsLeftAfterSigkill()
    {
        const QString running = processesIn(m_sandbox.directory()).join(u' ');
        for (const char *program : {"etcd", "kube-apiserver", "kube-controller-manager", "slurmctld"})
            VERIFY_CONTAINS(running, program);
        QCOMPARE(kill(pid_t(m_sandbox.processId()), SIGKILL), 0);
        EVENTUALLY_EQUAL(processesIn(m_sandbox.directory()), QStringList());
    }
};

TENURE_TEST(SandboxProgramTest)
#include "SandboxProgramTest.moc"
