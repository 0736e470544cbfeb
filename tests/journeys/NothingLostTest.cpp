#include "Console.h"
#include "site/NodeEdits.h"
#include "support/Tenants.h"
#include "support/Tunnel.h"

#include <QPushButton>
#include <QScrollBar>

using namespace tenure;
using namespace tenure::test;

/// Undo, resume, saved drafts and concurrent edits, in the window.
class NothingLostTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::optional<QTemporaryDir> m_home;

    /// Gives the window and tenurectl a journal that has seen nothing.
    void becomeAnotherUser()
    {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", m_home->path().toLocal8Bit());
    }

    QStringList childrenOf(const QString &tenant)
    {
        return toStringList(tenantSpec(m_sandbox, tenant).value("childnamespaces"));
    }
    bool patchSpec(const QString &tenant, const QJsonObject &spec)
    {
        return m_sandbox.api("PATCH", tenantPath(m_sandbox, tenant), {{"spec", spec}}).ok();
    }

    static bool draftChild(Console &console, const QString &tenant, const QString &suffix)
    {
        return console.clickRow("Tenant list", tenant) && console.type("New child namespace", suffix) &&
               console.click("Add Child");
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void init() { becomeAnotherUser(); }
    void cleanup() { m_sandbox.setFaults({}); }

    void undoKeepsLaterEditsAndSaysWhatCannotComeBack()
    {
        const QString node = m_sandbox.groupMembers("astro").first();
        VERIFY_EXIT(m_sandbox.tenurectl({"release", node, "--yes", "--allow-loss"}), 0);
        QVERIFY(patchSpec("vcluster-astro", {{"childnamespaces", QJsonArray{"user", "later"}}}));

        Console console(m_sandbox);
        QVERIFY(console.click("Show History") && console.clickRow("History", "Take 1 node from vcluster-astro"));
        QVERIFY(console.shows("- " + node));
        QCOMPARE(console.find<QAbstractScrollArea>("Steps of the change")->verticalScrollBar()->value(), 0);
        console.screenshot("history");
        QVERIFY(console.click("Undo Change") && console.shows("Undoing does not reverse this: Powers off 1 node"));
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified: Give vcluster-astro 1 node (undoes change 1)");
        QVERIFY(m_sandbox.groupMembers("astro").contains(node));
        QCOMPARE(childrenOf("vcluster-astro"), QStringList({"user", "later"}));
    }

    void aDraftOutlivesItsWindow()
    {
        {
            Console first(m_sandbox);
            first.keepDraft();
            QVERIFY(draftChild(first, "vcluster-climate", "saved"));
            QTest::qWait(500);
            Console beside(m_sandbox);
            QVERIFY(beside.draft().isEmpty());
        }
        Console second(m_sandbox);
        QVERIFY(second.shows("Your draft from last time is back") && second.reviewAndApply());
        QVERIFY(hasNamespace(m_sandbox, "vcluster-climate-saved"));
    }

    void mergesAnotherEditAndAsksAgain()
    {
        Console console(m_sandbox);
        QVERIFY(draftChild(console, "vcluster-genomics", "mine"));
        console.review();
        QVERIFY(patchSpec("vcluster-genomics", {{"childnamespaces", QJsonArray{"slurm", "user", "theirs"}}}));
        QVERIFY(console.shows("The site has changed, and this plan with it"));
        const QString verdict = console.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QCOMPARE(childrenOf("vcluster-genomics"), QStringList({"slurm", "user", "theirs", "mine"}));
    }

    void showsAClashSideBySide()
    {
        Console console(m_sandbox);
        QVERIFY(draftChild(console, "vcluster-astro", "both") && console.click("Keep a key in Vault") &&
                console.type("Key name", "mykey"));
        QVERIFY(patchSpec(
            "vcluster-astro",
            {{"tenantkms", QJsonObject{{"enablekms", true}, {"keyname", "theirkey"}, {"keytype", "rsa-3072"}}}}));
        QVERIFY(console.click("Compare") && console.shows("mykey") && console.shows("theirkey"));
        console.screenshot("clash");
        QVERIFY(console.click("Take Theirs") && console.reviewAndApply());
        QCOMPARE(tenantSpec(m_sandbox, "vcluster-astro").value("tenantkms")["keyname"], "theirkey");
        QVERIFY(childrenOf("vcluster-astro").contains("both"));
    }

    void aColleagueSeesAChangeAndTakesItOverOnceItStops()
    {
        const QString node = m_sandbox.groupMembers("genomics").first();
        m_sandbox.setFaults({{"tapmsPaused", true}});
        Console author(m_sandbox);
        QVERIFY(site::assignNodes(author.draft(), "vcluster-climate", {node}));
        author.review();
        QVERIFY(author.click("Apply"));
        EVENTUALLY(!tenantXnames(m_sandbox, "vcluster-genomics").contains(node));

        const QTemporaryDir elsewhere;
        qputenv("XDG_DATA_HOME", elsewhere.path().toLocal8Bit());
        const Sandbox::Run early = m_sandbox.tenurectl({"resume", "--yes"});
        VERIFY_EXIT(early, 1);
        VERIFY_CONTAINS(early.err, "has been applying");

        QVERIFY(author.click("Stop") && author.shows("The change is unfinished"));
        m_sandbox.setFaults({});
        Console colleague(m_sandbox);
        QVERIFY(colleague.shows("it stopped at “Wait for TAPMS to reconcile vcluster-genomics”"));
        colleague.screenshot("unfinished");
        QVERIFY(colleague.click("Take Over"));
        const QString verdict = colleague.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QVERIFY(m_sandbox.groupMembers("climate").contains(node));
        EVENTUALLY(author.site().changes().open().isEmpty());
    }

    void closingMidChangeLeavesItToRollBack()
    {
        const QString node = m_sandbox.groupMembers("red").first();
        m_sandbox.setFaults({{"tapmsPaused", true}});
        {
            Console first(m_sandbox);
            first.keepDraft();
            QVERIFY(site::assignNodes(first.draft(), "vcluster-blue", {node}));
            first.review();
            QVERIFY(first.click("Apply"));
            EVENTUALLY(!tenantXnames(m_sandbox, "vcluster-red").contains(node));
        }
        m_sandbox.setFaults({});
        Console second(m_sandbox);
        QVERIFY(second.shows("Your draft from last time") && second.click("Show Steps") &&
                second.shows("HSM shows 1 node off"));
        QVERIFY(second.click("Roll Back"));
        const QString verdict = second.apply();
        VERIFY_CONTAINS(verdict, "Done and verified");
        QVERIFY(m_sandbox.groupMembers("red").contains(node));
        QCOMPARE(disagreements(m_sandbox, {"blue", "red"}), QStringList());
    }

    void closesPanesDialogsAndSitesWhileRequestsHang()
    {
        Tunnel tunnel(m_sandbox.kube().http().endpoint().base);
        site::ConnectOptions options = Console::optionsFor(m_sandbox);
        options.kubeconfig = m_home->filePath("config");
        QVERIFY(writeTunnelledKubeconfig(m_sandbox.kubeconfig(), tunnel, options.kubeconfig));
        const QString node = m_sandbox.groupMembers("red").first();
        for (const bool failsFirst : {false, true}) {
            tunnel.mend();
            Console console(options);
            console.window().connectToSite();
            EVENTUALLY(!console.site().snapshot().isLoading(site::allParts));
            tunnel.stall();
            // Each pane asks for more when it is first shown, and planning asks Slurm.
            for (const ui::PaneInfo &pane : ui::panes())
                QVERIFY(console.showPane(pane.title));
            QVERIFY(console.showPane("Slurm") && console.showTab("Pods"));
            QVERIFY(site::assignNodes(console.draft(), "vcluster-blue", {node}));
            QVERIFY(console.click("Review") && console.shows("Planning…") && console.click("Keep Editing"));
            QVERIFY(console.command("Site Settings") && console.click("Close"));
            if (failsFirst) {
                tunnel.cut();
                QVERIFY(console.shows("Reconnecting"));
            }
            const QPointer<QObject> view = console.window().siteView();
            console.answer("Discard and Leave", [&console] { console.command("Disconnect"); });
            QVERIFY(!view);
            tunnel.cut();
            QVERIFY(console.clickRow("Contexts", "sandbox"));
        }
    }

    void closesAtAnyMomentOfLoading()
    {
        for (const int milliseconds : {0, 5, 20, 60, 150}) {
            for (const ui::PaneInfo &pane : ui::panes()) {
                Console console(Console::optionsFor(m_sandbox), pane.name);
                console.window().connectToSite();
                const QPointer<QObject> view = console.window().siteView();
                QTest::qWait(milliseconds);
                QVERIFY(view && console.command("Disconnect"));
                QVERIFY(!view);
            }
        }
    }
};

TENURE_TEST(NothingLostTest)
#include "NothingLostTest.moc"
