#include "Console.h"
#include "base/TextFile.h"
#include "base/Yaml.h"
#include "ui/shell/Panes.h"
#include "ui/widgets/CodeEditor.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

using namespace tenure;
using test::Console;

class LandlordTest : public QObject
{
    Q_OBJECT

    static constexpr auto tenants = "Landlord tenants";

    /// As File > Open File does, once the file is chosen.
    void open(Console &console) const
    {
        for (const ui::LocalFileKind &kind : ui::localFileKinds()) {
            if (kind.targetKind.startsWith("landlord") && !kind.isNew)
                console.window().openFile(kind, m_path);
        }
    }

    static void choose(Console &console, const QString &name, const QString &word)
    {
        auto *box = console.find<QComboBox>(name);
        QVERIFY(box);
        QTest::keyClicks(box, word);
        QCOMPARE(box->currentText(), word);
    }

    static QString stateOnCluster(Console &console, const QString &tenant)
    {
        return console.row(tenants, tenant).siblingAtColumn(2).data().toString();
    }

    QString saved() const { return *readTextFile(m_path); }

    QTemporaryDir m_folder;
    QString m_path;
    QString m_sample;

private slots:
    void init()
    {
        m_sample = *readTextFile(test::sourcePath("tests/landlord/values.yaml"));
        m_path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".yaml");
        QVERIFY(writeTextFile(m_path, m_sample));
    }

    void formEditsChangeOnlyTheirLines()
    {
        QVERIFY(writeTextFile(m_path, m_sample.replace('\n', "\r\n")));
        Console console{site::ConnectOptions()};
        open(console);
        QVERIFY(console.type("Who may use this host name?", "https://Lab.physics.example.edu/x"));
        QVERIFY(console.shows("1 tenant may use lab.physics.example.edu: phys-sim (by *.physics.example.edu)."));
        console.screenshot("landlord-overview");

        QVERIFY(console.clickRow(tenants, "phys-sim"));
        QCOMPARE(console.find<QLineEdit>("Flux path")->placeholderText(), "./ (default)");
        QVERIFY(console.type("Memory quota", "2GB"));
        QVERIFY(console.shows("not a Kubernetes quantity"));
        console.screenshot("landlord-form");
        QVERIFY(console.click("Change to 2Gi"));
        QVERIFY(console.type("Flux branch", "1.10"));
        QVERIFY(console.click("Exec for group 2 (risky)"));
        QVERIFY(console.click("Add Domain"));
        QVERIFY(console.type("Domain 3", "*.sim.org"));

        // A colleague's commit arrives meanwhile.
        QVERIFY(writeTextFile(m_path, m_sample.replace("lib.devs", "lib.staff")));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(saved(),
                 m_sample.replace("1.5Gi", "2Gi")
                     .replace("branch: production", "branch: \"1.10\"")
                     .replace("phys.students\r\n", "phys.students\r\n        exec: true\r\n")
                     .replace("physics.example.edu\"\r\n", "physics.example.edu\"\r\n      - \"*.sim.org\"\r\n"));
        EVENTUALLY(console.draft().isEmpty());
    }

    void buildsANewFile()
    {
        QVERIFY(QFile::remove(m_path));
        Console console{site::ConnectOptions()};
        open(console);
        QVERIFY(console.click("Add the First…"));
        QVERIFY(console.type("Tenant name", "no"));
        QVERIFY(console.shows("Helm would read “no” as false"));
        QVERIFY(console.type("Tenant name", "chem-lab"));
        QVERIFY(console.click("Add"));
        QVERIFY(console.showTab("YAML") && console.command("Add Toleration"));
        QVERIFY(console.type("Key of toleration 1", "gpu"));
        QVERIFY(console.type("Value of toleration 1", "true"));
        QVERIFY(console.click("Require Nodes"));
        QVERIFY(console.type("Term 1: label of condition 1", "cores"));
        choose(console, "Term 1: operator of condition 1", "Gt");
        QVERIFY(console.type("Term 1: values of condition 1", "16"));
        QVERIFY(console.click("Prefer Nodes"));
        QVERIFY(console.click("Rules About Other Pods"));
        EVENTUALLY(console.find("Prefer Apart")->height() > 10);
        QVERIFY(console.click("Prefer Apart"));
        console.screenshot("landlord-affinity");
        QVERIFY(console.click("Remove preference 1"));
        QVERIFY(console.click("Remove preferred separation 1"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(saved(),
                 "tenants:\n  chem-lab:\n    tolerations:\n      - key: gpu\n        effect: NoSchedule\n"
                 "        value: \"true\"\n    affinity:\n      nodeAffinity:\n"
                 "        requiredDuringSchedulingIgnoredDuringExecution:\n          nodeSelectorTerms:\n"
                 "            - matchExpressions:\n                - key: cores\n                  operator: Gt\n"
                 "                  values:\n                    - \"16\"\n");
    }

    void reviewNamesTheNamespacesThatGo()
    {
        Console console{site::ConnectOptions()};
        open(console);
        QVERIFY(console.clickRow(tenants, "lib-catalog"));
        QVERIFY(console.command("Duplicate Tenant"));
        QVERIFY(console.type("Tenant name", "lib-archive"));
        QVERIFY(console.click("Duplicate"));
        QVERIFY(console.shows("overlaps catalog.example.edu of lib-catalog"));
        QVERIFY(console.click("Remove It"));
        QVERIFY(console.clickRow(tenants, "phys-sim"));
        QVERIFY(console.command("Rename Tenant"));
        QVERIFY(console.type("Tenant name", "phys-model"));
        QVERIFY(console.click("Rename"));
        QVERIFY(console.command("Remove Tenant"));
        QVERIFY(console.click("Put It Back"));
        QVERIFY(console.clickRow(tenants, "it-scratch"));
        QVERIFY(console.command("Remove Tenant"));

        const QString plan = console.review();
        console.screenshot("landlord-review");
        for (const QString &name : QStringList{"phys-sim", "it-scratch"})
            VERIFY_CONTAINS(plan, name + " is removed or renamed. Deploying this file deletes its namespace");
        QVERIFY(console.apply().startsWith("Done and verified"));
        const QJsonValue all = parseYaml(saved())->first().value["tenants"];
        QCOMPARE(all.toObject().keys(), QStringList({"lib-archive", "lib-catalog", "phys-model"}));
        QCOMPARE(all["lib-archive"]["costCentre"], "0042");
    }

    void theYamlTabShowsTheSameDraft()
    {
        Console console{site::ConnectOptions()};
        open(console);
        QVERIFY(console.clickRow(tenants, "lib-catalog"));
        QVERIFY(console.type("CPU quota", "3"));
        QVERIFY(console.showTab("YAML"));
        auto *editor = console.find<ui::CodeEditor>("Values YAML");
        VERIFY_CONTAINS(editor->text(), "cpu: \"3\"");
        QVERIFY(editor->find("library"));
        QTest::keyClicks(editor, "[books");
        QVERIFY(console.shows("The YAML cannot be read"));
        console.screenshot("landlord-yaml");
        QVERIFY(editor->find("[books", QTextDocument::FindBackward));
        QTest::keyClicks(editor, "books");
        QVERIFY(console.showTab("Preview"));
        QVERIFY(console.shows("CPU quota\n3\nMemory quota\nNone"));
        VERIFY_CONTAINS(console.find<ui::CodeEditor>("Rendered objects")->text(), "name: oidc:lib.devs");
        console.screenshot("landlord-preview");
        QVERIFY(console.showTab("Form"));
        QCOMPARE(console.find<QLineEdit>("Splunk index")->text(), "books");
        QVERIFY(console.command("Discard Edits to This File"));
        QCOMPARE(console.find<QLineEdit>("Splunk index")->text(), "library");
    }

    void appliesDirectlyOnlyWhenAsked()
    {
        test::Sandbox sandbox;
        const Status started = sandbox.start();
        VERIFY_OK(started);
        Console console(sandbox, "landlord");
        QVERIFY(console.shows("No values file is open"));
        console.screenshot("landlord-empty");
        QVERIFY(console.find(QDir(m_folder.path()).dirName() + "/theYamlTabShowsTheSameDraft.yaml"));
        open(console);
        QVERIFY(console.clickRow(tenants, "phys-sim"));
        QVERIFY(console.shows("allow no node of this cluster"));
        const QJsonObject labels{{"labels", QJsonObject{{"example.edu/pool", "gpu"}}}};
        QVERIFY(sandbox.api("PATCH", "/api/v1/nodes/ncn-w001", {{"metadata", labels}}).ok());
        QVERIFY(console.shows("Its pods may use 1 of"));

        QVERIFY(console.type("CPU quota", "4"));
        QVERIFY(console.reviewAndApply());
        QCOMPARE(stateOnCluster(console, "phys-sim"), "Absent");

        // The objects in the draft follow an edit that comes after the choice.
        QVERIFY(console.click("Apply Directly…"));
        QVERIFY(console.shows("Create tenant phys-sim"));
        console.screenshot("landlord-direct");
        QVERIFY(console.click("Keep Editing"));
        QVERIFY(console.type("CPU quota", "6"));
        QVERIFY(console.reviewAndApply());
        const QString quota = "/api/v1/namespaces/phys-sim/resourcequotas/platform-tenant";
        QCOMPARE(sandbox.get(quota).value("spec")["hard"]["limits.cpu"], "6");
        VERIFY_CONTAINS(saved(), "cpu: \"6\"");
        EVENTUALLY_EQUAL(stateOnCluster(console, "phys-sim"), "Matches");

        QVERIFY(sandbox.api("DELETE", quota).ok());
        QVERIFY(console.shows("CPU quota: not set on the cluster, 6 in the file."));
        QCOMPARE(stateOnCluster(console, "lib-catalog"), "Matches");
        console.screenshot("landlord-drift");
        QVERIFY(console.click("Apply Directly…"));
        QVERIFY(console.apply().startsWith("Done and verified"));
        EVENTUALLY_EQUAL(stateOnCluster(console, "phys-sim"), "Matches");
    }
};

TENURE_TEST(LandlordTest)
#include "LandlordTest.moc"
