#include "NamespaceSite.h"

#include <QAbstractButton>

using namespace tenure;
using namespace tenure::test;

/// The tests build on each other, in one sandbox.
class NamespacePropagationTest : public QObject
{
    Q_OBJECT

    static bool draftSecrets(Console &console)
    {
        return console.showTab("Propagated Types") && console.click("Add Type") && console.type("Type", "secrets") &&
               console.click("Add to Draft");
    }

    QString modeOfSecrets()
    {
        const QJsonObject config = m_site.get(hnc::Config::resource().path("config"));
        return hnc::Config::read(JsonText::of(config).root()).find({"", "v1", "secrets", "Secret"}).activeMode;
    }

    QByteArray passwordIn(const QString &ns)
    {
        const QJsonObject secret = m_site.get("/api/v1/namespaces/" + ns + "/secrets/registry");
        return QByteArray::fromBase64(secret["data"]["password"].toString().toLatin1());
    }

    NamespaceSite m_site;

private slots:
    void initTestCase()
    {
        const Status started = m_site.start();
        VERIFY_OK(started);
        QVERIFY(m_site.add("tenants", "secrets", "{metadata: {name: registry}, stringData: {password: of-the-site}}"));
    }

    void stopsALimitRangeFromPropagating()
    {
        EVENTUALLY(m_site.copiesOf("limitranges", "default-limits").contains("vcluster-blue-user"));
        Console console(m_site, "namespaces");
        QVERIFY(console.clickRow(namespaceTree, "vcluster-blue-user"));
        QVERIFY(console.showTab("Objects"));
        const QModelIndex origin = console.row("Object list", "default-limits").siblingAtColumn(2);
        QCOMPARE(origin.data(), "From multi-tenancy");
        console.screenshot("namespaces-inherited");
        auto *objects = console.find<QAbstractItemView>("Object list");
        QTest::mouseClick(objects->viewport(), Qt::LeftButton, {}, objects->visualRect(origin).center());
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-red"), "Receives");

        QVERIFY(chooseEntry(console, "Propagate", "Nowhere"));
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-red"), "Will lose");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "propagate.hnc.x-k8s.io/none");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QCOMPARE(m_site.copiesOf("limitranges", "default-limits"), QStringList());
        QVERIFY(!m_site.get("/api/v1/namespaces/multi-tenancy/limitranges/default-limits").isEmpty());
    }

    void propagatesToChosenSubtreesAndBySelector()
    {
        Console console(m_site, "namespaces");
        QVERIFY(console.clickRow(namespaceTree, "multi-tenancy"));
        QVERIFY(console.showTab("Objects"));
        QVERIFY(console.clickRow("Object list", "default-limits"));
        QVERIFY(chooseEntry(console, "Propagate", "To chosen subtrees"));
        QVERIFY(console.type("Only to", "vcluster-bleu"));
        QVERIFY(console.shows("There is no namespace vcluster-bleu below multi-tenancy."));
        QVERIFY(console.type("Only to", "vcluster-blue"));
        QVERIFY(console.type("Not to", "vcluster-blue-user"));
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-blue-user"), "");
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-blue-slurm"), "Will receive");
        console.screenshot("namespaces-exception");
        QVERIFY(console.reviewAndApply());
        QCOMPARE(m_site.copiesOf("limitranges", "default-limits"),
                 QStringList({"vcluster-blue", "vcluster-blue-slurm"}));

        QVERIFY(chooseEntry(console, "Propagate", "By selector"));
        QVERIFY(console.type("Selector", "vcluster-red.tree.hnc.x-k8s.io/depth=0"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(m_site.copiesOf("limitranges", "default-limits"), QStringList("vcluster-red"));
    }

    void makesSecretsPropagateAndStopsThatAgain()
    {
        Console console(m_site, "namespaces");
        QVERIFY(draftSecrets(console));
        QVERIFY(console.shows("Each start of TAPMS resets the list"));
        QVERIFY(console.row("Source list", "tenants/registry").isValid());
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-red-user"), "Will receive");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "Secret tenants/registry → vcluster-");
        QVERIFY(!plan.contains("of-the-site"));
        console.screenshot("namespaces-review");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QCOMPARE(passwordIn("vcluster-red-user"), "of-the-site");

        QVERIFY(chooseEntry(console, "Mode", "Remove"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(m_site.copiesOf("secrets", "registry"), QStringList());
        QCOMPARE(passwordIn("tenants"), "of-the-site");

        QVERIFY(chooseEntry(console, "Mode", "Not listed"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(modeOfSecrets(), "");
    }

    void stopsAtAClashThatAroseAfterReview()
    {
        Console console(m_site, "namespaces");
        QVERIFY(draftSecrets(console));
        const change::Plan plan = QCoro::waitFor(console.site().plan(console.draft().edits()));
        QVERIFY(!hasErrors(plan.problems));
        QVERIFY(m_site.add("vcluster-red", "secrets", "{metadata: {name: registry}, stringData: {password: of-red}}"));

        const change::Run run = QCoro::waitFor(console.site().runner().run(plan));
        VERIFY_CONTAINS(run.error.text(), "would overwrite the Secret of that name in vcluster-red");
        QCOMPARE(passwordIn("vcluster-red"), "of-red");
        QCOMPARE(modeOfSecrets(), "");
        console.draft().clear();
    }

    void keepsATenantsOwnSecret()
    {
        Console console(m_site, "namespaces");
        QVERIFY(draftSecrets(console));
        QVERIFY(console.shows("Secret tenants/registry would overwrite the Secret of that name in vcluster-red."));
        EVENTUALLY_EQUAL(statusInTree(console, "vcluster-red"), "Name clash");
        console.screenshot("namespaces-clash");
        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "would overwrite");
        QVERIFY(!console.find<QAbstractButton>("Apply")->isEnabled());
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);

        QVERIFY(console.click("Keep It Out"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(passwordIn("vcluster-blue-user"), "of-the-site");
        QCOMPARE(passwordIn("vcluster-red"), "of-red");
        QCOMPARE(passwordIn("vcluster-red-user"), "of-red");
    }
};

TENURE_TEST(NamespacePropagationTest)
#include "NamespacePropagationTest.moc"
