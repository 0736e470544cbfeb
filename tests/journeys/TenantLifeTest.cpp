#include "Console.h"
#include "base/TextFile.h"
#include "support/Tenants.h"
#include "ui/nodes/NodeDrag.h"
#include "ui/tenants/TenantFiles.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace tenure;
using namespace tenure::test;

/// Creating, editing, moving nodes between, and deleting tenants in the window.
class TenantLifeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    /// The offscreen platform has no drag, so this delivers what one would.
    static bool dropOnTenant(Console &console, const QStringList &xnames, const QString &tenant)
    {
        const QString name = "Tenants to drop nodes on";
        const QModelIndex row = console.row(name, tenant);
        auto *view = console.find<QAbstractItemView>(name);
        const std::unique_ptr<QMimeData> data(ui::nodeMimeData(xnames));
        const QPoint at = view->visualRect(row).center();
        QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(view->viewport(), &enter);
        QApplication::sendEvent(view->viewport(), &drop);
        return enter.isAccepted() && drop.isAccepted();
    }

    bool mayAs(const QString &group, const QJsonObject &attributes)
    {
        const auto review = m_sandbox.api(
            "POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews",
            {{"spec",
              QJsonObject{{"user", "someone"}, {"groups", QJsonArray{group}}, {"resourceAttributes", attributes}}}});
        return review.body.contains("\"allowed\":true");
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void createsATenantWithNodesAndAccess()
    {
        Console console(m_sandbox);
        QVERIFY(console.click("New Tenant"));
        QCOMPARE(console.find<QLineEdit>("Name")->text(), "vcluster-");
        QVERIFY(console.type("Name", "teal") && console.shows("start with “vcluster”; “teal” would stay New"));
        QVERIFY(!console.find<QPushButton>("Add to Draft")->isEnabled());
        console.screenshot("new-tenant");
        QVERIFY(console.click("Use vcluster-teal"));
        QTest::keyClicks(console.find<QComboBox>("Administrators' role"), "edit");
        QVERIFY(console.click("Add to Draft"));

        QVERIFY(console.click("Choose Compute Nodes…"));
        auto *filter = console.find<QLineEdit>("Filter nodes");
        EVENTUALLY(console.find<QAbstractItemView>("Node table")->model()->rowCount() > 0);
        QTest::keyClicks(filter, "a100");
        QCOMPARE(filter->text(), "free compute a100");
        EVENTUALLY(console.find<QAbstractItemView>("Node table")->model()->rowCount() > 0);
        QTest::keyClick(console.find("Node map"), Qt::Key_Right);
        QVERIFY(console.click("Free Like These") && console.shows("Add 16 Nodes"));
        console.screenshot("picker");
        QVERIFY(console.click("Add Nodes"));
        QVERIFY(console.reviewAndApply());

        const QStringList members = m_sandbox.groupMembers("teal");
        QCOMPARE(members.size(), 16);
        QCOMPARE(members.filter(members.first().section('s', 0, 0)).size(), 16);
        QVERIFY(members.first().startsWith("x1002"));
        const QString group = "vcluster-teal-tenant-admin";
        const auto secretsIn = [](const char *ns) {
            return QJsonObject{{"verb", "list"}, {"resource", "secrets"}, {"namespace", ns}};
        };
        const auto tenantNamed = [](const char *name) {
            return QJsonObject{{"verb", "get"},
                               {"group", "tapms.hpe.com"},
                               {"resource", "tenants"},
                               {"namespace", "tenants"},
                               {"name", name}};
        };
        EVENTUALLY(mayAs(group, secretsIn("vcluster-teal-user")));
        QVERIFY(mayAs(group, tenantNamed("vcluster-teal")));
        QVERIFY(!mayAs(group, tenantNamed("vcluster-blue")) && !mayAs(group, secretsIn("vcluster-blue")));
        QVERIFY(
            m_sandbox
                .get("/apis/rbac.authorization.k8s.io/v1/namespaces/vcluster-blue/rolebindings/vcluster-teal-reader")
                .isEmpty());
        QVERIFY(console.shows("Group " + group + " has role edit") && console.shows("Verified"));
    }

    void movesANodeOnceItsJobHasEnded()
    {
        const QString node = m_sandbox.groupMembers("red").last();
        const QString nid = nidName(m_sandbox, node);
        EVENTUALLY_EQUAL(slurmNodes(m_sandbox, "red").value(nid), "idle");
        QCOMPARE(m_sandbox.slurm("red", {"salloc", "--no-shell", "-w", nid, "-J", "longrun"}).exitCode, 0);

        Console console(m_sandbox, "nodes");
        QVERIFY(dropOnTenant(console, {node}, "vcluster-blue"));
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "Powers off 1 node: " + node);
        VERIFY_CONTAINS(plan, "--operation boot --limit " + node);
        console.screenshot("review-move");
        QVERIFY(console.click("Apply"));

        EVENTUALLY(std::ranges::any_of(console.site().runner().current().steps,
                                       [](const change::Progress &step) { return step.note.contains("longrun"); }));
        QCOMPARE(slurmNodes(m_sandbox, "red").value(nid), "draining");
        QCOMPARE(nodeState(m_sandbox, node), "Ready");
        console.screenshot("draining");
        QCOMPARE(m_sandbox.slurm("red", {"scancel", "--name", "longrun"}).exitCode, 0);
        QVERIFY(console.shows("Done and verified"));
        QVERIFY(m_sandbox.groupMembers("blue").contains(node));
        QCOMPARE(nodeState(m_sandbox, node), "Off");
        QCOMPARE(disagreements(m_sandbox, {"blue", "red"}), QStringList());
    }

    void swapsNodesInOnePlanAndKeepsAFaultyOneDrained()
    {
        const QString ofRed = m_sandbox.groupMembers("red").first();
        const QString ofMl = m_sandbox.groupMembers("ml").first();
        const QString faulty = nidName(m_sandbox, ofRed);
        QCOMPARE(m_sandbox.slurm("red", {"scontrol", "update", "NodeName=" + faulty, "State=DRAIN", "Reason=bad DIMM"})
                     .exitCode,
                 0);

        Console console(m_sandbox, "nodes");
        QVERIFY(dropOnTenant(console, {ofRed}, "vcluster-ml") && dropOnTenant(console, {ofMl}, "vcluster-red"));
        QVERIFY(console.reviewAndApply());
        QVERIFY(m_sandbox.groupMembers("ml").contains(ofRed) && m_sandbox.groupMembers("red").contains(ofMl));
        QCOMPARE(disagreements(m_sandbox, {"ml", "red"}), QStringList{"Slurm ml has a drained node"});
        QCOMPARE(m_sandbox.slurm("ml", {"sinfo", "-h", "-N", "-n", faulty, "-o", "%E"}).out.section('\n', 0, 0),
                 "bad DIMM");
    }

    void takesANodeFromThePrimarySlurm()
    {
        const QString nid = slurmNodes(m_sandbox, "user").keys().filter("nid").first();
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-astro") && console.click("Choose Compute Nodes…") &&
                console.type("Filter nodes", nid));
        EVENTUALLY_EQUAL(console.find<QAbstractItemView>("Node table")->model()->rowCount(), 1);
        QTest::keyClick(console.find("Node table"), Qt::Key_A, Qt::ControlModifier);
        QVERIFY(console.shows("would be drained, shut down and moved from Slurm") && console.click("Add Nodes"));
        QVERIFY(console.reviewAndApply());
        const auto left = slurmNodes(m_sandbox, "user");
        QVERIFY(!left.isEmpty() && !left.contains(nid));
        QCOMPARE(m_sandbox.groupMembers("astro").size(), 17);
    }

    void theFormAndTheYamlEditOneDraft()
    {
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-genomics") && console.click("Keep a key in Vault"));
        QVERIFY(console.find<QLineEdit>("Tenant namespace")->isReadOnly() &&
                console.find<QLineEdit>("Compute group label")->isReadOnly());
        QTest::keyClick(console.find("Tenant views"), Qt::Key_Right);
        auto *yaml = console.find<QPlainTextEdit>("Tenant YAML");
        VERIFY_CONTAINS(yaml->toPlainText(), "keytype: rsa-3072");

        QVERIFY(yaml->find("key1"));
        QTest::keyClicks(yaml, "[oops");
        QVERIFY(console.click("Review") && console.shows("Correct or revert it first"));
        console.screenshot("tenant-yaml");
        for (int i = 0; i < 5; ++i)
            QTest::keyClick(yaml, Qt::Key_Backspace);
        QTest::keyClicks(yaml, "mine");
        QTest::keyClick(console.find("Tenant views"), Qt::Key_Left);
        QCOMPARE(console.find<QLineEdit>("Key name")->text(), "mine");
        QVERIFY(console.reviewAndApply());
        QCOMPARE(tenantSpec(m_sandbox, "vcluster-genomics").value("tenantkms")["keyname"], "mine");
        QVERIFY(console.find<QPushButton>("Export Manifest"));
    }

    void theMenusHaveTheCommandsOfTheFormAndTheMap()
    {
        Console console(m_sandbox);
        const auto isOffered = [&console](const QString &caption) {
            return std::ranges::any_of(
                console.window().siteView()->currentPane()->commands(),
                [&caption](const QAction *command) { return command->text() == caption && command->isEnabled(); });
        };
        QVERIFY(console.row("Tenant list", "vcluster-blue").isValid() && !isOffered("Add Hook"));
        QVERIFY(console.clickRow("Tenant list", "vcluster-blue") && console.showTab("YAML") &&
                console.command("Add Hook"));
        QVERIFY(console.find<QLineEdit>("URL of hook 1"));
        QVERIFY(isOffered("Remove the Compute Resource") && !isOffered("Create Its Slurm Cluster…"));
        QVERIFY(console.command("Add Child Namespace"));
        QCOMPARE(console.window().focusWidget(), console.find("New child namespace"));
        QVERIFY(console.command("Delete Tenant"));
        EVENTUALLY(!isOffered("Add Hook"));
        QVERIFY(console.command("Discard Its Edits"));

        QVERIFY(console.showPane("Nodes") && console.type("Filter nodes", "free a100"));
        EVENTUALLY(console.find<QAbstractItemView>("Node table")->model()->rowCount() > 0);
        QTest::keyClick(console.find("Node map"), Qt::Key_Right);
        QVERIFY(console.command("Select Free Nodes Like These") && console.shows("No tenant · 16 nodes"));
        QVERIFY(console.command("Colour by State"));
        QCOMPARE(console.find<QComboBox>("Colour by")->currentText(), "Colour by State");
    }

    void aTenantThatGoesLeavesNoNeighbourSelected()
    {
        Console console(m_sandbox);
        QVERIFY(console.click("New Tenant") && console.type("Name", "vcluster-brief") && console.click("Add to Draft"));
        QVERIFY(console.click("Discard Edits") && console.shows("Nodes per tenant"));
        QVERIFY(!console.find<QAbstractItemView>("Tenant list")->selectionModel()->hasSelection());
    }

    void theKeysReachTheFirstTenantFromTheOverview()
    {
        Console console(m_sandbox);
        auto *list = console.find<QAbstractItemView>("Tenant list");
        QVERIFY(console.row("Tenant list", "vcluster-blue").isValid() && !list->selectionModel()->hasSelection());
        list->setFocus();
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(list->selectionModel()->isRowSelected(0));
    }

    void anExportedManifestImportsAsNoChange()
    {
        const QTemporaryDir folder;
        const QString exported = m_sandbox.tenurectl({"export", "vcluster-climate"}).out;
        QVERIFY(!exported.contains("state") && !exported.contains("resourceVersion"));
        Console console(m_sandbox);
        QVERIFY(writeTextFile(folder.filePath("t.yaml"), exported));
        QVERIFY(ui::importManifests(console.draft(), folder.filePath("t.yaml")));
        QVERIFY(console.draft().isEmpty());
        QVERIFY(writeTextFile(folder.filePath("t.yaml"), QString(exported).replace("- data", "- data\n    - more")));
        QVERIFY(ui::importManifests(console.draft(), folder.filePath("t.yaml")));
        QVERIFY(console.clickRow("Tenant list", "vcluster-climate") && console.shows("vcluster-climate-more") &&
                console.click("Discard Edits"));
    }

    void aTenantThatDoesNotSettleShowsTheOperatorsLog()
    {
        QVERIFY(m_sandbox.api("POST", tenantPath(m_sandbox), tenantObject("stray", {"user"}, {resource("stray", {})}))
                    .ok());
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "stray") && console.shows("is stuck in New") &&
                console.shows("unmanaged namespace name"));
        console.screenshot("stuck");
        QVERIFY(console.click("Use vcluster-stray") && console.reviewAndApply());
        QVERIFY(hasNamespace(m_sandbox, "vcluster-stray-user"));
    }

    void editsNamespacesWithoutHsm()
    {
        Console console(
            site::ConnectOptions{.kubeconfig = m_sandbox.kubeconfig(), .gateway = {.url = "https://127.0.0.1:1"}});
        QVERIFY(console.click("Connect") && console.clickRow("Tenant list", "vcluster-astro") &&
                console.shows("Unconfirmed"));
        QVERIFY(console.type("New child namespace", "scratch") && console.click("Add Child") &&
                console.reviewAndApply());
        QVERIFY(hasNamespace(m_sandbox, "vcluster-astro-scratch"));
    }

    void deletesATenantWithAllThatItHas()
    {
        QVERIFY(createSubnamespace(m_sandbox, "vcluster-red", "vcluster-leftover"));
        QVERIFY(m_sandbox
                    .api("POST", "/api/v1/namespaces/vcluster-red-user/secrets",
                         {{"metadata", QJsonObject{{"name", "precious"}}}})
                    .ok());
        EVENTUALLY(slurmNodes(m_sandbox, "red").values().contains("idle"));
        QCOMPARE(m_sandbox.slurm("red", {"salloc", "--no-shell", "-J", "doomed"}).exitCode, 0);

        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-red") && console.command("Delete Tenant"));
        console.review();
        QVERIFY(console.click("End running jobs instead of waiting for them"));
        for (const char *loss :
             {"doomed", "precious", "accounting", "Namespace vcluster-leftover is deleted", "HSM group red is deleted"})
            QVERIFY(console.shows(loss));
        QVERIFY(!console.find<QPushButton>("Apply")->isEnabled());
        console.screenshot("review-delete");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QVERIFY(tenantSpec(m_sandbox, "vcluster-red").isEmpty() && !hasNamespace(m_sandbox, "vcluster-red"));
        QCOMPARE(m_sandbox.gateway("GET", hsmPath + QString("/groups/red")).status, 404);
    }
};

TENURE_TEST(TenantLifeTest)
#include "TenantLifeTest.moc"
