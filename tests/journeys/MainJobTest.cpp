#include "Console.h"
#include "support/SlurmRelease.h"
#include "support/Tenants.h"

#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTreeWidget>

using namespace tenure;
using namespace tenure::test;

/// What Tenure is for, from the namespace tree to Slurm's list of nodes, and what it says when that goes wrong.
class MainJobTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QStringList stepStates(Console &console)
    {
        const auto *steps = console.find<QTreeWidget>("Activity");
        QStringList states;
        for (int i = 0; i < steps->topLevelItemCount(); ++i)
            states.append(steps->topLevelItem(i)->text(1));
        return states;
    }

    static bool typeTimeLimit(Console &console, const QString &limit)
    {
        auto *editor = console.find<QPlainTextEdit>("Slurm editor");
        if (!editor || !eventually([editor] { return editor->find(QRegularExpression("^PartitionName=workq")); }) ||
            !editor->find(QRegularExpression("(?<=MaxTime=)\\S+")))
            return false;
        QTest::keyClicks(editor, limit);
        return true;
    }

    QString timeLimit()
    {
        return m_sandbox.slurm("blue", {"sinfo", "-h", "-p", "workq", "-o", "%l"}).out.section('\n', 0, 0);
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void cleanup() { m_sandbox.setFaults({}); }

    void editsATenantAndSeesItInHsmAndSlurm()
    {
        const QStringList nodes = freeNodes(m_sandbox).first(2);
        const QString jobPath = "/apis/batch/v1/namespaces/slurm-operator/jobs/blue-slurm-config";
        const QJsonValue oldJob = m_sandbox.get(jobPath).value("metadata")["uid"];

        Console console(m_sandbox, "namespaces");
        QVERIFY(console.clickRow("Namespace tree", "vcluster-blue"));
        console.screenshot("namespaces");
        QTest::keyClick(console.find("Namespace tree"), Qt::Key_Return);

        QVERIFY(console.type("New child namespace", "data"));
        QTest::keyClick(console.find("New child namespace"), Qt::Key_Return);
        QVERIFY(console.click("Choose Compute Nodes…"));
        QVERIFY(console.clickRow("Node table", nodes[0]) &&
                console.clickRow("Node table", nodes[1], Qt::ControlModifier));
        QVERIFY(console.click("Add 2 Nodes") && console.shows("+2"));
        console.screenshot("tenant");

        QVERIFY(console.showPane("Slurm") && console.clickRow("Slurm clusters", "blue") &&
                typeTimeLimit(console, "2-12:00:00"));
        const QTextBlock line = console.find<QPlainTextEdit>("Slurm editor")->textCursor().block();
        EVENTUALLY(line.layout()->formats().size() > 3);
        console.screenshot("slurm");

        const QString plan = console.review();
        for (const QString &part :
             {QString("- data"), nodes[0], nodes[1], QString("MaxTime=2-12:00:00"), QString("blue-config-templates"),
              QString("Recreate Job blue-slurm-config"),
              QString(slurmIsAtLeast(m_sandbox, "24.11") ? "Reconfigure Slurm cluster" : "Restart slurmctld")})
            VERIFY_CONTAINS(plan, part);
        QVERIFY(!plan.contains("Loss"));
        QVERIFY(!hasNamespace(m_sandbox, "vcluster-blue-data"));
        console.screenshot("review");
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QCOMPARE(toSet(stepStates(console)), NameSet{"Done"});
        QVERIFY(console.draft().isEmpty());
        console.screenshot("applied");

        QVERIFY(hasNamespace(m_sandbox, "vcluster-blue-data") && isDeployed(m_sandbox, "vcluster-blue"));
        QVERIFY(m_sandbox.get(jobPath).value("metadata")["uid"] != oldJob);
        for (const QString &node : nodes) {
            QVERIFY(tenantXnames(m_sandbox, "vcluster-blue").contains(node) &&
                    m_sandbox.groupMembers("blue").contains(node));
            QVERIFY(slurmNodes(m_sandbox, "blue").contains(nidName(m_sandbox, node)));
            QCOMPARE(nodeState(m_sandbox, node), "Ready");
        }
        QCOMPARE(timeLimit(), "2-12:00:00");
    }

    void followsChangesMadeElsewhere()
    {
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-red"));
        QVERIFY(createTenant(m_sandbox, "vcluster-aaa", {"user"}, "aaa", {}));
        QVERIFY(console.row("Tenant list", "vcluster-aaa").isValid());
        const QJsonObject children{{"childnamespaces", QJsonArray{"slurm", "user", "live"}}};
        QVERIFY(m_sandbox.api("PATCH", tenantPath(m_sandbox, "vcluster-red"), {{"spec", children}}).ok());
        QVERIFY(console.shows("vcluster-red-live"));
        QCOMPARE(console.find<QAbstractItemView>("Tenant list")->currentIndex().siblingAtColumn(0).data(),
                 "vcluster-red");
    }

    void aWebhooksRefusalKeepsTheDraft()
    {
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-astro") && console.click("Add Hook"));
        QVERIFY(console.type("URL of hook 1", "https://127.0.0.1:1/hook") && console.click("May veto the change"));
        console.screenshot("hooks");
        console.review();
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "The cluster's webhook vtenant.kb.io refused the change");
        VERIFY_CONTAINS(verdict, "Nothing was changed, and your draft is kept");
        QCOMPARE(stepStates(console), QStringList({"Failed", "Not run"}));
        QVERIFY(!console.draft().isEmpty());
    }

    void aFailedJobKeepsTheDraftForAnotherTry()
    {
        m_sandbox.setFaults({{"failJobs", true}});
        const QString before = timeLimit();
        Console console(m_sandbox, "slurm");
        QVERIFY(console.clickRow("Slurm clusters", "blue") && typeTimeLimit(console, "3-00:00:00"));
        console.review();
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Job slurm-operator/blue-slurm-config failed");
        QCOMPARE(stepStates(console).first(2), QStringList({"Done", "Failed"}));
        QCOMPARE(timeLimit(), before);
        console.screenshot("failed");

        m_sandbox.setFaults({});
        QVERIFY(console.reviewAndApply());
        QCOMPARE(timeLimit(), "3-00:00:00");
        EVENTUALLY(console.site().changes().open().isEmpty());
    }
};

TENURE_TEST(MainJobTest)
#include "MainJobTest.moc"
