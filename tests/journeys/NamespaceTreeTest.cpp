#include "NamespaceSite.h"
#include "base/TextFile.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressBar>

using namespace tenure;
using namespace tenure::test;

class NamespaceTreeTest : public QObject
{
    Q_OBJECT

    static bool drag(Console &console, const QString &name, const QString &parent)
    {
        auto *tree = console.find<QAbstractItemView>(namespaceTree);
        const std::unique_ptr<QMimeData> data(tree->model()->mimeData({console.row(namespaceTree, name)}));
        tree->scrollTo(console.row(namespaceTree, parent));
        const QPoint point = tree->visualRect(console.row(namespaceTree, parent)).center();
        QDragEnterEvent enter(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(tree->viewport(), &enter);
        QApplication::sendEvent(tree->viewport(), &drop);
        return drop.isAccepted();
    }

    static bool isInTree(Console &console, const QString &name)
    {
        const QAbstractItemModel *model = console.find<QAbstractItemView>(namespaceTree)->model();
        return !model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
                    .isEmpty();
    }

    bool addAnchor(const QString &parent, const QString &name)
    {
        return m_site
            .api("POST", hnc::anchorResource().in(parent).path(),
                 {{"apiVersion", hnc::anchorResource().apiVersion()},
                  {"kind", "SubnamespaceAnchor"},
                  {"metadata", QJsonObject{{"name", name}}}})
            .ok();
    }

    bool exists(const QString &ns) { return !m_site.get("/api/v1/namespaces/" + ns).isEmpty(); }

    NamespaceSite m_site;

private slots:
    void initTestCase()
    {
        const Status started = m_site.start();
        VERIFY_OK(started);
        // Deleting takes a while, so the orphans are made now.
        QVERIFY(m_site.addFullNamespace("vcluster-gone", {}));
        QVERIFY(m_site.addFullNamespace("vcluster-orphan", "vcluster-gone"));
        QVERIFY(m_site.addFullNamespace("vcluster-orphan-kid", "vcluster-orphan"));
        QVERIFY(m_site.addFullNamespace("vcluster-sibling", "vcluster-gone"));
        QVERIFY(m_site.api("DELETE", "/api/v1/namespaces/vcluster-gone").ok());
    }

    void showsFiltersAndFollowsTheTree()
    {
        Console console(m_site, "namespaces");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-blue"));
        QVERIFY(m_site.add("vcluster-blue", "configmaps", "{metadata: {name: counted}}"));
        EVENTUALLY(console.find<QProgressBar>("Use of configmaps")->value() > 0);
        QVERIFY(console.shows(" of 500Gi"));
        QVERIFY(m_site.add("vcluster-blue", "limitranges", "{metadata: {name: held, finalizers: [example.com/x]}}"));
        QVERIFY(console.shows("Objects with finalizers cannot be propagated"));
        console.screenshot("namespaces-details");

        QVERIFY(addAnchor("vcluster-blue", "vcluster-by-kubectl"));
        QCOMPARE(console.row(namespaceTree, "vcluster-by-kubectl").parent().data(), "vcluster-blue");
        auto *tree = console.find<QAbstractItemView>(namespaceTree);
        QCOMPARE(tree->currentIndex().data(), "vcluster-blue");

        QVERIFY(!isInTree(console, "kube-system"));
        QVERIFY(console.click("Show unmanaged namespaces"));
        QVERIFY(console.row(namespaceTree, "kube-system").isValid());
        QVERIFY(console.type("Filter namespaces", "red-user"));
        EVENTUALLY(!isInTree(console, "vcluster-red-slurm"));
        QCOMPARE(console.row(namespaceTree, "vcluster-red-user").parent().parent().data(), "tenants");

        QVERIFY(console.clickRow(namespaceTree, "vcluster-red"));
        QTest::keyClick(tree, Qt::Key_Return);
        QCOMPARE(console.find<QAbstractItemView>("Tenant list")->currentIndex().data(), "vcluster-red");
    }

    void exportsTheDiagram()
    {
        Console console(m_site, "namespaces");
        QVERIFY(console.clickRow(namespaceTree, "tenants"));
        QVERIFY(console.showTab("Diagram"));
        console.screenshot("namespaces-diagram");
        const QTemporaryDir folder;
        for (const QString &name : {QString("tree.svg"), QString("tree.png")}) {
            QVERIFY(console.click("Export Diagram"));
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->findChild<QLineEdit *>()->setText(folder.filePath(name));
            QVERIFY(console.click("Save"));
        }
        const auto svg = readTextFile(folder.filePath("tree.svg"));
        VERIFY_OK(svg);
        QVERIFY(svg->contains(">vcluster-blue-user<") && !svg->contains(">multi-tenancy<"));
        QVERIFY(!QImage(folder.filePath("tree.png")).allGray());
    }

    void movesAFullNamespaceByDragAndByMenu()
    {
        QVERIFY(m_site.addFullNamespace("vcluster-lab", {}));
        Console console(m_site, "namespaces");
        QVERIFY(!drag(console, "vcluster-red-user", "vcluster-blue"));
        QVERIFY(drag(console, "vcluster-lab", "vcluster-blue"));
        EVENTUALLY_EQUAL(console.row(namespaceTree, "vcluster-lab").parent().data(), "vcluster-blue");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "ResourceQuota vcluster-blue/tenant-quota → vcluster-lab");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QVERIFY(m_site.copiesOf("resourcequotas", "tenant-quota").contains("vcluster-lab"));

        QVERIFY(console.command("Make It a Root"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(m_site.parentOf("vcluster-lab"), "");
        QVERIFY(!m_site.copiesOf("resourcequotas", "tenant-quota").contains("vcluster-lab"));
    }

    void createsThroughTheTenantOrAnAnchorAndDeletes()
    {
        Console console(m_site, "namespaces");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-red"));
        QVERIFY(console.command("New Subnamespace"));
        QVERIFY(console.shows("validTenantNamePrefix in the cray-hnc-manager chart"));
        QVERIFY(console.type("Name", "green"));
        QVERIFY(console.shows("Start it with “vcluster”."));
        QVERIFY(!console.find<QAbstractButton>("Add to Draft")->isEnabled());
        console.screenshot("namespaces-new");
        QVERIFY(console.type("Name", "vcluster-red-data") && console.click("Add to Draft"));
        QCOMPARE(console.draft().edits().value(0).target, tapms::tenantTarget("vcluster-red"));
        QCOMPARE(statusInTree(console, "vcluster-red-data"), "To create");
        for (const QString &parent : {QString("vcluster-red-user"), QString("vcluster-red-user-a")}) {
            QVERIFY(console.clickRow(namespaceTree, parent) && console.command("New Subnamespace"));
            QVERIFY(console.type("Name", parent + "-a") && console.click("Add to Draft"));
        }
        QVERIFY(console.reviewAndApply());
        QVERIFY(exists("vcluster-red-data"));
        QCOMPARE(m_site.parentOf("vcluster-red-user-a-a"), "vcluster-red-user-a");

        QVERIFY(m_site.add("vcluster-red-user-a-a", "serviceaccounts", "{metadata: {name: robot}}"));
        QVERIFY(console.clickRow(namespaceTree, "vcluster-red-user-a") && console.command("Delete Subnamespace"));
        QVERIFY(console.shows("still holds vcluster-red-user-a-a"));
        QVERIFY(console.click("Allow Cascading Deletion"));
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "serviceaccounts (robot)");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QVERIFY(!exists("vcluster-red-user-a") && !exists("vcluster-red-user-a-a"));
        QVERIFY(console.draft().isEmpty());
    }

    void repairsAMissingParent()
    {
        Console console(m_site, "namespaces");
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-orphan"), "Parent missing");
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-orphan-kid"), "Halted");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-orphan"));
        QVERIFY(console.shows("Its parent vcluster-gone does not exist"));
        console.screenshot("namespaces-orphan");
        QVERIFY(console.command("Move Under"));
        QVERIFY(console.type("New parent", "vcluster-orphan-kid"));
        QVERIFY(console.shows("would be its own ancestor"));
        QVERIFY(console.type("New parent", "vcluster-red"));
        console.screenshot("namespaces-move");
        QVERIFY(console.click("Add to Draft") && console.reviewAndApply());
        QCOMPARE(m_site.parentOf("vcluster-orphan"), "vcluster-red");
        QVERIFY(m_site.copiesOf("limitranges", "default-limits").contains("vcluster-orphan-kid"));

        QVERIFY(console.clickRow(namespaceTree, "vcluster-sibling") && console.command("Create Parent Again"));
        QVERIFY(console.reviewAndApply());
        QVERIFY(exists("vcluster-gone"));
        QVERIFY(!m_site.get(NamespaceSite::hierarchyPath("vcluster-sibling")).value("status")["conditions"].isArray());
    }

    void showsAndRepairsAnchors()
    {
        // Only an annotation says whose subnamespace it is, so its anchor now conflicts, and the other is missing.
        QVERIFY(addAnchor("vcluster-blue-user", "vcluster-torn"));
        EVENTUALLY_EQUAL(m_site.parentOf("vcluster-torn"), "vcluster-blue-user");
        const QJsonObject annotations{{"hnc.x-k8s.io/subnamespace-of", "vcluster-blue-slurm"}};
        QVERIFY(m_site
                    .api("PATCH", "/api/v1/namespaces/vcluster-torn",
                         {{"metadata", QJsonObject{{"annotations", annotations}}}})
                    .ok());

        Console console(m_site, "namespaces");
        QVERIFY(console.type("Filter namespaces", "Conflict"));
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-torn"), "Conflict");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-torn"));
        QVERIFY(console.shows("exists and is not its subnamespace") && console.click("Delete Anchor"));
        QVERIFY(console.type("Filter namespaces", "Anchor missing"));
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-torn"), "Anchor missing");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-torn") && console.click("Restore Anchor"));
        QVERIFY(console.reviewAndApply());
        QVERIFY(m_site.get(hnc::anchorResource().in("vcluster-blue-user").path("vcluster-torn")).isEmpty());
        QVERIFY(!m_site.get(hnc::anchorResource().in("vcluster-blue-slurm").path("vcluster-torn")).isEmpty());
        QVERIFY(exists("vcluster-torn"));
    }
};

TENURE_TEST(NamespaceTreeTest)
#include "NamespaceTreeTest.moc"
