#include "Console.h"
#include "site/NodeEdits.h"
#include "support/SlurmRelease.h"
#include "support/Tenants.h"
#include "ui/widgets/CodeEditor.h"

#include <QLineEdit>
#include <QTabBar>

using namespace tenure;
using namespace tenure::test;

/// Rolling out, rolling back, creating and deleting Slurm clusters in the window.
class SlurmPaneTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static ui::CodeEditor *editorOf(Console &console, const QString &cluster)
    {
        auto *editor = console.clickRow("Slurm clusters", cluster) && console.shows("No problems for Slurm")
                           ? console.find<ui::CodeEditor>("Slurm editor")
                           : nullptr;
        const auto isShown = [&] {
            return editor->text() == console.site().snapshot().slurm->value(cluster).files["slurm.conf"];
        };
        return editor && eventually(isShown) ? editor : nullptr;
    }

    static void append(ui::CodeEditor *editor, const QString &line)
    {
        QTest::keyClick(editor, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(editor, line + ' ');
        QTest::keyClick(editor, Qt::Key_Return);
    }

    static void showPage(Console &console, int index)
    {
        auto *tabs = console.find<QTabBar>("Slurm cluster pages");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    QString fileIn(const QString &path) { return m_sandbox.get(path).value("data")["slurm.conf"].toString(); }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--healthy"});
        VERIFY_OK(started);
    }

    void rollsOutEachLayout_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("map");
        QTest::newRow("templates") << "blue" << "blue-config-templates";
        QTest::newRow("direct") << "ml" << "ml-slurm-conf";
        QTest::newRow("primary") << "primary" << "slurm-map";
    }

    void rollsOutEachLayout()
    {
        QFETCH(QString, cluster);
        QFETCH(QString, map);
        Console console(m_sandbox, "slurm");
        ui::CodeEditor *editor = editorOf(console, cluster);
        QVERIFY(editor);
        append(editor, "PartitionName=quick Nodes=ALL MaxTime=45");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "Update ConfigMap " + map);
        VERIFY_CONTAINS(plan, "Reconfigure Slurm cluster");
        QCOMPARE(plan.contains("Recreate Job"), cluster == "blue");
        console.apply();
        QCOMPARE(console.site().runner().current().state, change::Run::State::Verified);
        QCOMPARE(
            m_sandbox.slurm(cluster == "primary" ? "user" : cluster, {"sinfo", "-h", "-p", "quick", "-o", "%l"}).out,
            "45:00\n");

        showPage(console, 1);
        EVENTUALLY_EQUAL(console.row("Partitions", "quick").siblingAtColumn(1).data().toString(), "up");
        console.screenshot("slurm-partitions");
    }

    void followsOthersEditsAndBlocksErrors()
    {
        Console console(m_sandbox, "slurm");
        ui::CodeEditor *editor = editorOf(console, "red");
        QVERIFY(editor && console.click("Show Generated"));
        append(editor, "PartitionName=typo Nodes=nid9");
        const int line = editor->textCursor().blockNumber();
        const QString path = "/api/v1/namespaces/slurm-operator/configmaps/red-config-templates";
        QVERIFY(
            m_sandbox.api("PATCH", path, {{"data", QJsonObject{{"slurm.conf", "# theirs\n" + fileIn(path)}}}}).ok());
        EVENTUALLY(editor->text().startsWith("# theirs\n"));
        VERIFY_CONTAINS(editor->text(), "Nodes=nid9");
        QCOMPARE(editor->textCursor().blockNumber(), line + 1);
        EVENTUALLY_EQUAL(editor->extraSelections().last().cursor.selectedText(), "nid9");
        console.screenshot("slurm-editor");
        QVERIFY(hasErrors(console.draft().problems()));
        console.draft().clear();
    }

    void rollsBackWhatKillsTheController()
    {
        Console console(m_sandbox, "slurm");
        ui::CodeEditor *editor = editorOf(console, "blue");
        QVERIFY(editor);
        const QString before = editor->text();
        // A real site has this plugin, so no check can object; Debian's Slurm lacks it.
        append(editor, "SwitchType=switch/hpe_slingshot");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, slurmIsAtLeast(m_sandbox, "23.11") ? "Reconfigure Slurm cluster blue"
                                                                 : "reads SwitchType only when it starts");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "has stopped");
        VERIFY_CONTAINS(verdict, "Everything was put back");
        QCOMPARE(console.site().changes().history()->first().stateName(), "rolled-back");
        QVERIFY(console.site().changes().open().isEmpty());
        console.screenshot("slurm-rollback");
        QCOMPARE(console.site().runner().current().steps.last().state, change::Progress::State::Done);
        VERIFY_CONTAINS(m_sandbox.slurm("blue", {"scontrol", "ping"}).out, "is UP");
        QCOMPARE(fileIn("/api/v1/namespaces/slurm-operator/configmaps/blue-config-templates"), before);
        VERIFY_CONTAINS(editor->text(), "hpe_slingshot");
        console.draft().clear();
    }

    void createsEditsAndDeletesACluster()
    {
        const QString ns = "/namespaces/vcluster-astro-slurm/";
        const QString resource = "/apis/wlm.hpe.com/v1alpha1" + ns + "slurmclusters/astro";
        Console console(m_sandbox, "slurm");
        QVERIFY(console.click("New Slurm Cluster"));
        EVENTUALLY_EQUAL(console.find<QLineEdit>("Name")->text(), "astro");
        const QString vnis = console.find<QLineEdit>("Slingshot VNIs")->text();
        QVERIFY(console.type("Name", "fifteen-letters") && console.shows("too long") && console.type("Name", "astro"));
        console.screenshot("slurm-new");
        QVERIFY(console.click("Add to Draft") && console.type("slurmctld.pvc.storage", "20Gi"));
        console.screenshot("slurm-form");
        // Booting the new cluster's group boots a node that joins it, too.
        const tapms::Manifest astro = console.draft().tenant("vcluster-astro");
        QVERIFY(site::assignNodes(console.draft(), "vcluster-astro", freeNodes(m_sandbox).first(1)));
        const change::Plan joined = QCoro::waitFor(console.site().plan(console.draft().edits()));
        QCOMPARE(joined.followUps.filter("--operation boot").size(), 1);
        console.draft().setTenant("vcluster-astro", astro);
        QVERIFY(console.reviewAndApply());
        QCOMPARE(slurmNodes(m_sandbox, "astro").size(), 16);
        VERIFY_CONTAINS(m_sandbox.slurm("astro", {"scontrol", "show", "config"}).out, "vnis=" + vnis);
        QCOMPARE(m_sandbox.get(resource).value("spec")["slurmctld"]["pvc"]["storage"], "20Gi");
        QCOMPARE(QByteArray::fromBase64(m_sandbox.get("/api/v1" + ns + "secrets/astro-sssd-conf")
                                            .value("data")["sssd.conf"]
                                            .toString()
                                            .toUtf8()),
                 m_sandbox.get("/api/v1/namespaces/user/configmaps/sssd-conf").value("data")["sssd.conf"].toString());

        showPage(console, 0);
        QVERIFY(console.find("Slurm editor"));
        showPage(console, 4);
        QVERIFY(console.shows("slurmctld: "));
        console.screenshot("slurm-pods");
        showPage(console, 3);
        auto *yaml = console.find<ui::CodeEditor>("SlurmCluster YAML");
        QVERIFY(yaml && yaml->find("keyLength: 1024"));
        yaml->insertPlainText("keyLength: [");
        QVERIFY(console.shows("not in the draft yet"));
        QTest::keyClick(yaml, Qt::Key_Backspace);
        QTest::keyClicks(yaml, "512");
        showPage(console, 2);
        QCOMPARE(console.find<QLineEdit>("munge.keyLength")->text(), "512");

        QVERIFY(console.command("Delete Slurm Cluster"));
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "accounting data");
        console.apply();
        QCOMPARE(m_sandbox.get(resource), QJsonObject());
    }
};

TENURE_TEST(SlurmPaneTest)
#include "SlurmPaneTest.moc"
