#include "base/TextFile.h"
#include "base/Xname.h"
#include "support/Kubectl.h"
#include "support/Registry.h"
#include "support/Tenants.h"

#include <QRegularExpression>

using namespace tenure;
using namespace tenure::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QTemporaryDir m_folder;
    QStringList m_free;

    QString fileWith(const QString &name, const QString &text)
    {
        return writeTextFile(m_folder.filePath(name), text) ? m_folder.filePath(name) : QString();
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
        m_free = freeNodes(m_sandbox);
    }

    void cleanup() { m_sandbox.setFaults({}); }

    void saysWhyItDidNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("sentence");
        const auto add = [](const char *what, const QStringList &arguments, int status, const char *sentence) {
            QTest::newRow(what) << arguments << status << sentence;
        };
        const QString kubeconfig = *readTextFile(m_sandbox.kubeconfig());
        const auto altered = [&](const char *name, const char *pattern, const char *replacement) {
            return QStringList{"tree", "--kubeconfig",
                               fileWith(name, QString(kubeconfig).replace(QRegularExpression(pattern), replacement))};
        };
        const QStringList assign{"assign", "vcluster-astro", m_free.last()};

        add("no command", {}, 2, "Name a command");
        add("unknown option", {"tree", "--nope"}, 2, "nope");
        add("missing operand", {"assign", "vcluster-blue"}, 2, "assign TENANT NODES");
        add("missing kubeconfig", {"tree", "--kubeconfig", m_folder.filePath("none")}, 3, "There is no kubeconfig");
        add("broken kubeconfig", {"tree", "--kubeconfig", fileWith("broken", "clusters:\n - [")}, 3, "cannot be used");
        add("unreachable", altered("closed", R"(127\.0\.0\.1:\d+)", "127.0.0.1:1"), 3, "cannot be reached");
        add("untrusted", altered("untrusted", "certificate-authority(-data)?", "ignored"), 3, "cannot be trusted");
        add("no gateway", {"get", "nodes", "--gateway", "https://127.0.0.1:1"}, 3,
            "HSM at https://127.0.0.1:1 cannot be reached");
        add("unknown namespace", {"tree", "nope"}, 1, "no namespace “nope”");
        add("unknown tenant", {"assign", "nope", m_free.last(), "--yes"}, 1, "no tenant “nope”");
        add("unknown node", {"assign", "vcluster-blue", "nid999999", "--yes"}, 1, "no node named nid999999");
        add("not confirmed", assign, 1, "not confirmed");
        add("read-only", assign + QStringList{"--yes", "--read-only"}, 1, "read-only mode");
        add("a loss", {"release", m_sandbox.groupMembers("astro").first(), "--yes"}, 1, "--allow-loss");
        add("dry run", assign + QStringList{"--yes", "--dry-run"}, 0, "");
    }

    void saysWhyItDidNothing()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, sentence);
        const QJsonValue before = m_sandbox.get(tenantPath(m_sandbox)).value("items");
        const Sandbox::Run run = m_sandbox.tenurectl(QStringList{"-o", "json"} + arguments);
        VERIFY_EXIT(run, status);
        VERIFY_CONTAINS(run.err, sentence);
        QVERIFY(!outputOf(run).isEmpty());
        QCOMPARE(m_sandbox.get(tenantPath(m_sandbox)).value("items"), before);
    }

    void listsTenantsAndNodes()
    {
        const QJsonArray tenants =
            outputOf(m_sandbox.tenurectl({"get", "tenants", "-o", "json", "--gateway", "https://127.0.0.1:1"}))
                .value("tenants")
                .toArray();
        QCOMPARE(tenants.size(), 6);
        QCOMPARE(tenants[1]["name"], "vcluster-blue");
        QCOMPARE(toStringList(tenants[1]["namespaces"]), QStringList({"vcluster-blue-slurm", "vcluster-blue-user"}));
        QCOMPARE(toSet(toStringList(tenants[1]["xnames"])), toSet(m_sandbox.groupMembers("blue")));

        const QJsonArray nodes =
            outputOf(m_sandbox.tenurectl({"get", "nodes", "--tenant", "vcluster-red", "-o", "json"}))
                .value("nodes")
                .toArray();
        QCOMPARE(nodes.size(), m_sandbox.groupMembers("red").size());
        const QStringList ofPrimary = slurmNodes(m_sandbox, "user").keys();
        QVERIFY(!ofPrimary.isEmpty());
        const QJsonArray free =
            outputOf(m_sandbox.tenurectl({"get", "nodes", "--free", "-o", "json"})).value("nodes").toArray();
        for (const QJsonValue node : free)
            QVERIFY(node["tenant"].isNull() && node["role"] != "Management" &&
                    !ofPrimary.contains(QString::asprintf("nid%06d", node["nid"].toInt())));
    }

    void asksAndThenAssigns()
    {
        VERIFY_EXIT(m_sandbox.tenurectl({"assign", "vcluster-astro", m_free.first().toUpper()}, "y\n"), 0);
        QVERIFY(m_sandbox.groupMembers("astro").contains(m_free.takeFirst()));
    }

    void aTimeOutNamesTheCauseAndCanBeFinished()
    {
        const QString node = m_free.takeFirst();
        m_sandbox.setFaults({{"tapmsPaused", true}});
        const Sandbox::Run run = m_sandbox.tenurectl({"assign", "vcluster-red", node, "--yes", "--timeout", "1"});
        VERIFY_EXIT(run, 4);
        VERIFY_CONTAINS(run.err, "TAPMS has not yet brought the tenant's status up to its spec");
        QVERIFY(problemCodes(m_sandbox.tenurectl({"doctor", "-o", "json"})).contains("change.unfinished"));

        m_sandbox.setFaults({});
        VERIFY_EXIT(m_sandbox.tenurectl({"assign", "vcluster-red", node, "--yes"}), 0);
        QCOMPARE(disagreements(m_sandbox, {"red"}), QStringList());
        const QJsonValue changes = outputOf(m_sandbox.tenurectl({"history", "-o", "json"})).value("changes");
        QCOMPARE(changes[0]["state"], "verified");
        QCOMPARE(changes[1]["state"], "continued");
    }

    void aMoveCanBeResumedBeforeTapmsHasReleasedTheNode()
    {
        const QString node = m_sandbox.groupMembers("genomics").first();
        m_sandbox.setFaults({{"tapmsPaused", true}});
        QProcess moving;
        moving.setProcessEnvironment(m_sandbox.environment());
        moving.start(programPath("tenurectl"), {"assign", "vcluster-astro", node, "--yes", "--allow-loss"});
        QTRY_VERIFY_WITH_TIMEOUT(!tenantXnames(m_sandbox, "vcluster-genomics").contains(node), 60'000);
        moving.kill();
        QVERIFY(moving.waitForFinished());

        const Sandbox::Run planned = m_sandbox.tenurectl({"resume", "--dry-run"});
        VERIFY_EXIT(planned, 0);
        VERIFY_CONTAINS(planned.out.section("Update Tenant vcluster-astro", 0, 0), "reconcile vcluster-genomics\n");
        const Sandbox::Run script = m_sandbox.tenurectl({"resume", "-o", "script"});
        QCOMPARE(script.out.section('\n', 0, 0), "#!/bin/sh");
        VERIFY_CONTAINS(script.err, "it stopped at");
        m_sandbox.setFaults({});
        VERIFY_EXIT(m_sandbox.tenurectl({"resume", "--yes", "--allow-loss"}), 0);
        QVERIFY(m_sandbox.groupMembers("astro").contains(node));
    }

    void anExportedScriptDoesWhatThePlanWould()
    {
        const QString kubectl = kubectlPath();
        QVERIFY(!kubectl.isEmpty());
        const QString note = "it's \"quoted\" $(touch pwned) `x`\nand goes on";
        const QJsonObject manifest = tenantObject("vcluster-astro", {"user", "scripted"},
                                                  {resource("astro", tenantXnames(m_sandbox, "vcluster-astro"))});
        QJsonObject annotated = manifest;
        annotated["metadata"] = QJsonObject{{"name", "vcluster-astro"}, {"annotations", QJsonObject{{"note", note}}}};
        const Sandbox::Run script = m_sandbox.tenurectl({"apply", "-f", "-", "-o", "script"}, compactJson(annotated));
        VERIFY_EXIT(script, 0);
        QVERIFY(!hasNamespace(m_sandbox, "vcluster-astro-scripted"));
        // A complaint quotes the file, so it must never reach the shell.
        const Sandbox::Run refused = m_sandbox.tenurectl({"apply", "-f", "-", "-o", "script"}, "kind: $(touch pwned)");
        VERIFY_EXIT(refused, 1);
        QVERIFY(refused.out.isEmpty() && !refused.err.isEmpty());

        QProcess shell;
        QProcessEnvironment environment = m_sandbox.environment();
        environment.insert("PATH", QFileInfo(kubectl).path() + ':' + environment.value("PATH"));
        environment.insert("HOME", m_folder.path());
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh", {"-c", script.out});
        QVERIFY(shell.waitForFinished(60'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError().constData());
        QCOMPARE(m_sandbox.get(tenantPath(m_sandbox, "vcluster-astro")).value("metadata")["annotations"]["note"], note);
        QTRY_VERIFY_WITH_TIMEOUT(hasNamespace(m_sandbox, "vcluster-astro-scripted"), 30'000);
    }

    void passwordsReachNeitherTheJournalNorAnExport()
    {
        const QString file = fileWith(
            "slurmdbd.conf",
            "AuthType=auth/munge\nDbdHost=localhost\nStorageType=accounting_storage/mysql\nStoragePass=hunter2\n");
        QVERIFY(!m_sandbox.tenurectl({"slurm", "put", "ml", file, "-o", "script"}).out.contains("hunter2"));
        VERIFY_EXIT(m_sandbox.tenurectl({"slurm", "put", "ml", file, "--yes"}), 0);
        VERIFY_CONTAINS(m_sandbox.tenurectl({"slurm", "get", "ml", "slurmdbd.conf"}).out, "hunter2");

        const QString id =
            outputOf(m_sandbox.tenurectl({"history", "-o", "json"})).value("changes")[0]["id"].toString();
        const QString markdown = m_sandbox.tenurectl({"history", id}).out;
        VERIFY_CONTAINS(markdown, "+StoragePass=");
        QFile journal(QStandardPaths::locate(QStandardPaths::GenericDataLocation, "tenure/journal.sqlite"));
        QVERIFY(journal.open(QIODevice::ReadOnly));
        QVERIFY(!(markdown.toUtf8() + journal.readAll()).contains("hunter2"));
        VERIFY_EXIT(m_sandbox.tenurectl({"undo", id, "--yes", "--allow-loss"}), 0);
        VERIFY_EXIT(m_sandbox.tenurectl({"slurm", "get", "ml", "slurmdbd.conf"}), 1);
    }
};

TENURE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
