#include "Console.h"
#include "base/TextFile.h"
#include "ui/widgets/CodeEditor.h"
#include "yunikorn/Admission.h"
#include "yunikorn/Edits.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QTest>

using namespace tenure;
using namespace tenure::test;

class QueuesTest : public QObject
{
    Q_OBJECT

    static constexpr auto configs = "/api/v1/namespaces/yunikorn/configmaps/yunikorn-configs";

    QString written(const QString &key = "queues.yaml") { return m_sandbox.get(configs).value("data")[key].toString(); }

    static QString drafted(Console &console)
    {
        return console.draft().value(yunikorn::settingTarget("queues.yaml")).toString();
    }

    static bool enter(Console &console, const QString &field, const QString &text)
    {
        if (!console.type(field, text))
            return false;
        QTest::keyClick(console.find<QLineEdit>(field), Qt::Key_Return);
        return true;
    }

    Sandbox m_sandbox;
    QString m_original;

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
        m_original = written();
    }

    void cleanup()
    {
        const QJsonObject data{{"queues.yaml", m_original}, {yunikorn::defaultQueueKey, QJsonValue()}};
        QVERIFY(m_sandbox.api("PATCH", configs, {{"data", data}}).ok());
    }

    void editsAQueueByKeyboardAlone()
    {
        Console console(m_sandbox, "queues");
        QVERIFY(console.clickRow("Queue tree", "web"));
        console.press(Qt::Key_F2);
        console.press(Qt::Key_Tab);
        console.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Guaranteed vcore");

        QVERIFY(console.command("Add Limit"));
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Limit 1 Users");
        console.press(QKeySequence::New);
        QTest::keyClicks(QApplication::focusWidget(), "batch");
        console.press(Qt::CTRL | Qt::Key_R);
        VERIFY_CONTAINS(drafted(console), "name: batch");
    }

    void explainsTheWildcardLimitAndLiftsIt()
    {
        Console console(m_sandbox, "queues");
        QVERIFY(console.clickRow("Queue tree", "research"));
        EVENTUALLY_EQUAL(console.row("Queue tree", "research").siblingAtColumn(1).data().toString(), "10 of 16");
        QVERIFY(console.shows("Each user may run 1 application, counted separately."));
        QVERIFY(console.type("User to try", "user-a") && console.type("Groups to try", "climate"));
        QVERIFY(console.shows("The members of climate together may use 12 vcore."));
        console.screenshot("queues");

        QVERIFY(enter(console, "Limit 2 Applications", "2"));
        const QString lifted = QString(m_original).replace("maxapplications: 1", "maxapplications: 2");
        QCOMPARE(drafted(console), lifted);

        QVERIFY(console.showTab("Explain"));
        QVERIFY(console.clickRow("Pod list", "research/ocean-2"));
        QVERIFY(console.shows(
            "the limit for each user on root.research (“one job each”) is 1 application, taken by ocean-1"));
        QVERIFY(console.shows("If submitted under your draft"));
        QVERIFY(console.shows("Node capacity and preemption are not modelled"));
        console.screenshot("queues-explain");

        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "1 would no longer be held back");
        const QString ending = console.apply();
        VERIFY_CONTAINS(ending, "Written, not confirmed");
        QCOMPARE(written(), lifted);

        const Sandbox::Run history = m_sandbox.tenurectl({"history", "-o", "json"});
        const QJsonValue change = QJsonDocument::fromJson(history.out.toUtf8())["changes"][0];
        QCOMPARE(change["state"].toString(), "unconfirmed");
        const Sandbox::Run undone = m_sandbox.tenurectl({"undo", change["id"].toString(), "--yes"});
        VERIFY_CONTAINS(undone.out + undone.err, "Written, not confirmed.");
        QCOMPARE(written(), m_original);
    }

    void fixesTheDefaultQueueTrap()
    {
        const Sandbox::Run doctor = m_sandbox.tenurectl({"doctor"});
        VERIFY_CONTAINS(doctor.out, "queues.default-queue-trap");
        Console console(m_sandbox, "queues");
        QVERIFY(console.shows("YuniKorn 1.5.1 labels every pod that names no queue with root.default"));
        QVERIFY(console.showTab("Admission"));
        QVERIFY(console.click("Label pods that name no queue"));
        QVERIFY(console.shows("even with the label turned off"));
        QVERIFY(console.click("Label Pods with root.unassigned"));
        EVENTUALLY_EQUAL(console.find<QLineEdit>("Default queue")->text(), "root.unassigned");
        console.screenshot("queues-admission");

        const QString plan = console.review();
        VERIFY_CONTAINS(plan, "2 would be placed differently");
        VERIFY_CONTAINS(plan, "web/portal-1 runs in root.web");
        console.screenshot("queues-review");
        const QString ending = console.apply();
        VERIFY_CONTAINS(ending, "Written, not confirmed");
        QCOMPARE(written(yunikorn::defaultQueueKey), "root.unassigned");
        QCOMPARE(written(), m_original);
    }

    void formsAndYamlShareOneDraftWithOthersChanges()
    {
        Console console(m_sandbox, "queues");
        QVERIFY(console.clickRow("Queue tree", "web") && console.command("New Queue"));
        QVERIFY(enter(console, "Queue name", "batch") && enter(console, "Maximum memory", "1.5Gi"));
        QVERIFY(console.shows("“1.5Gi” is not an amount of memory"));
        QVERIFY(enter(console, "Maximum memory", "") && enter(console, "Submit ACL", " ops"));
        QVERIFY(console.shows("Admits the members of ops."));
        const QString added = "          - name: batch\n            submitacl: ' ops'\n";
        QCOMPARE(drafted(console).replace('"', '\''), m_original + added);

        const QString theirs = QString(m_original).replace("vcore: 12", "vcore: 11");
        QVERIFY(m_sandbox.api("PATCH", configs, {{"data", QJsonObject{{"queues.yaml", theirs}}}}).ok());
        QVERIFY(console.showTab("YAML"));
        auto *editor = console.find<ui::CodeEditor>("Queues YAML");
        EVENTUALLY_EQUAL(editor->text().replace('"', '\''), theirs + added);
        editor->moveCursor(QTextCursor::End);
        editor->insertPlainText("          - name: typed\n");
        console.screenshot("queues-yaml");
        QVERIFY(console.showTab("Queues") && console.clickRow("Queue tree", "typed"));
        QVERIFY(console.command("Delete Queue"));
        QCOMPARE(drafted(console).replace('"', '\''), theirs + added);
        QVERIFY(console.click("Discard Edits"));
        QVERIFY(console.draft().isEmpty());
    }

    void typingInALongTextKeepsAnEditThatArrivesMeanwhile()
    {
        Console console(m_sandbox, "queues");
        QVERIFY(console.clickRow("Queue tree", "web") && console.showTab("YAML"));
        auto *editor = console.find<ui::CodeEditor>("Queues YAML");
        const QString text = m_original + QString("# padding\n").repeated(6000);
        const Target target = yunikorn::settingTarget("queues.yaml");
        console.draft().set(target, text);
        EVENTUALLY_EQUAL(editor->text(), text);

        editor->moveCursor(QTextCursor::End);
        editor->insertPlainText("# typed\n");
        QVERIFY(editor->isTyping());
        const QString theirs = QString(text).replace("vcore: 12", "vcore: 11");
        console.draft().set(target, theirs);
        EVENTUALLY_EQUAL(drafted(console), theirs + "# typed\n");
        console.draft().clear();
    }

    void reordersRulesAndExplainsADescribedPod()
    {
        Console console(m_sandbox, "queues");
        QVERIFY(console.showTab("Placement Rules") && console.clickRow("Placement rules", "2. tag namespace"));
        QVERIFY(console.command("Move Rule Up") && enter(console, "Rule Groups", "staff, ops"));
        QCOMPARE(console.row("Placement rules", "1. tag namespace").siblingAtColumn(1).data().toString(),
                 "Only staff, ops");
        QVERIFY(console.click("Add Parent Rule") && enter(console, "Parent rule 1 Value", "root.web"));
        QVERIFY(console.shows("that queue needs “parent: true”"));
        console.screenshot("queues-rules");
        QVERIFY(console.click("Remove Parent Rule"));

        QVERIFY(console.showTab("Explain") && console.showTab("Describe"));
        QVERIFY(console.type("Pod Namespace", "research") && console.type("Pod Groups", "ops") &&
                console.type("Pod CPU", "7"));
        QVERIFY(console.shows("It needs 7 vcore, but the maximum of root.research is 16, of which 10 is in use by "
                              "user-a (6), user-b (4)."));
        QVERIFY(console.showTab("Manifests"));
        console.find<ui::CodeEditor>("Pod manifests")
            ->insertPlainText("kind: Pod\nmetadata: {name: a, namespace: web}\n");
        QVERIFY(console.shows("The application is already in root.default."));
        console.find<ui::CodeEditor>("Pod manifests")->selectAll();
        console.find<ui::CodeEditor>("Pod manifests")->insertPlainText("kind: Pod\nmetadata: {name: a}\n");
        QVERIFY(console.shows("Rule 1 (tag namespace) passes: its filter does not allow nobody."));
        QVERIFY(console.click("Discard Edits"));
    }

    void createsAQueueForATenant()
    {
        Console console(m_sandbox, "tenants");
        QVERIFY(console.clickRow("Tenant list", "vcluster-blue") && console.command("Create a Queue for This Tenant"));
        QVERIFY(console.row("Queue tree", "vcluster-blue-user").isValid());
        VERIFY_CONTAINS(drafted(console), "value: root.vcluster-blue\n");
        QVERIFY(console.click("Discard Edits"));
    }

    void editsALocalConfigMapForAChosenRelease()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("config.yaml");
        const QString scenario = sourcePath("tests/cases/yunikorn/scenarios/default-queue-label-on/");
        const QString text = readTextFile(scenario + "config.yaml")->replace("\n", "\r\n");
        QVERIFY(writeTextFile(path, text));
        const auto explained = [&] {
            const auto run =
                m_sandbox.tenurectl({"explain", path, scenario + "pods.yaml", "--release", "1.4.0", "-o", "json"});
            return QJsonDocument::fromJson(run.out.toUtf8())["pods"][1]["queue"].toString();
        };
        QCOMPARE(explained(), "root.default");

        Console console(m_sandbox, "queues");
        console.window().siteView()->reveal({.target = yunikorn::fileTarget(path)});
        QVERIFY(console.row("Queue tree", "overflow").isValid());
        auto *release = console.find<QComboBox>("YuniKorn release");
        QTest::keyClick(release, Qt::Key_End);
        QTest::keyClick(release, Qt::Key_Up);
        QCOMPARE(release->currentText(), "YuniKorn 1.4.0");
        QVERIFY(console.click("Stop Labelling Pods"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(readTextFile(path)->replace('"', '\''),
                 QString(text).replace("defaultQueue: root.default", "defaultQueue: ''"));
        QCOMPARE(explained(), "root.web");
    }
};

TENURE_TEST(QueuesTest)
#include "QueuesTest.moc"
