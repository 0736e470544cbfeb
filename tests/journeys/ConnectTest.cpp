#include "Console.h"
#include "base/TextFile.h"
#include "net/Certificates.h"
#include "site/GatewaySignIn.h"
#include "support/Tenants.h"
#include "support/Tunnel.h"
#include "support/Users.h"
#include "ui/landlord/LandlordPane.h"
#include "ui/nodes/TenantTargets.h"
#include "ui/shell/ProblemsView.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Labels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

using namespace tenure;
using namespace tenure::test;

/// From the start page to a site, as administrators and tenants reach one.
class ConnectTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::optional<QTemporaryDir> m_home;

    site::ConnectOptions options() const { return Console::optionsFor(m_sandbox); }

    static bool connectTo(Console &console, const QString &context)
    {
        return console.clickRow("Contexts", context) && console.click("Connect");
    }

    static bool draftChild(Console &console)
    {
        return console.clickRow("Tenant list", "vcluster-blue") && console.type("New child namespace", "kept") &&
               console.click("Add Child");
    }

    /// Whether the control takes no input, and its tooltip names the missing right.
    static bool isRefused(const QWidget *control, const QString &right)
    {
        return control && eventually([=] {
                   return (!control->isEnabled() || control->property("readOnly").toBool()) &&
                          control->toolTip().contains(right);
               });
    }

    static bool followLink(Console &console, const QString &text)
    {
        for (ui::LinkLabel *label : console.window().findChildren<ui::LinkLabel *>()) {
            if (label->isVisible() && label->text().contains(u'>' + text + u'<')) {
                QTest::mouseClick(label, Qt::LeftButton, {}, {label->height() / 2, label->height() / 2});
                return true;
            }
        }
        return false;
    }

    bool uninstall(const QString &group)
    {
        const QString definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
        const QJsonArray items = m_sandbox.get(definitions).value("items").toArray();
        for (const QJsonValue item : items) {
            if (item["spec"]["group"] != group)
                continue;
            const QString path = definitions + u'/' + item["metadata"]["name"].toString();
            m_sandbox.api("DELETE", path);
            m_sandbox.api("PATCH", path, {{"metadata", QJsonObject{{"finalizers", QJsonValue()}}}});
        }
        return eventually([&] { return m_sandbox.get("/apis/" + group).isEmpty(); });
    }

    static QStringList paneButtons(Console &console)
    {
        QStringList names;
        for (const QToolButton *button : console.window().findChildren<QToolButton *>()) {
            if (button->inherits("tenure::ui::ModeButton") && button->isVisible())
                names.append(button->accessibleName());
        }
        return names;
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "3"});
        VERIFY_OK(started);
    }

    void init()
    {
        QSettings("tenure", "sites").clear();
        qputenv("XDG_DATA_HOME", m_home.emplace().path().toLocal8Bit());
        qputenv("CRAY_CONFIG_DIR", m_home->path().toLocal8Bit());
    }

    void connectingShowsTheSystemsAndTheRequests()
    {
        Console console(options());
        QVERIFY(console.find<QPushButton>("Open Kubeconfig") && console.find<QPushButton>("Open File") &&
                console.find<QPushButton>("Try the Sandbox"));
        console.screenshot("connect-start");
        QVERIFY(connectTo(console, "sandbox") && console.shows("Connected as admin. Read and change: Kubernetes v1."));
        QVERIFY(console.shows("HNC v1.0.0, TAPMS 1.9.1") && console.shows("HSM, BOS"));
        console.screenshot("connect-found");
        QVERIFY(console.click("Details"));
        QCOMPARE(console.row("Systems", "TAPMS").siblingAtColumn(1).data(), "1.9.1 v1alpha3");
        console.screenshot("connect-systems");

        QVERIFY(console.click("Close") && console.command("Diagnostics") && console.click("Copy for a Bug Report"));
        console.screenshot("connect-diagnostics");
        const QString report = QApplication::clipboard()->text();
        VERIFY_CONTAINS(report, "HSM\tGET /apis/smd/hsm/v2/groups");
        VERIFY_CONTAINS(report, "GET /api/v1/namespaces");
        QVERIFY(!report.contains(*m_sandbox.kube().http().endpoint().token()) && !report.contains("eyJ"));
    }

    void theSitesNameColourAndReadOnlyModeAreKept()
    {
        {
            Console console(m_sandbox);
            QVERIFY(console.command("Site Settings") && console.type("Site name", "<b>Production"));
            console.find<QComboBox>("Colour")->setCurrentText("Red");
            console.screenshot("connect-general");
            QCOMPARE(console.window().windowTitle(), "🔴 <b>Production");
            QVERIFY(console.click("Close") && console.click("Read-only"));
        }
        Console console(m_sandbox);
        QVERIFY(console.shows("<b>Production") && draftChild(console));
        console.screenshot("connect-colour");
        const QString review = console.review();
        console.screenshot("connect-review");
        VERIFY_CONTAINS(review, "<b>Production");
        VERIFY_CONTAINS(review, "Read-only mode is on");
        QVERIFY(console.click("Keep Editing") && console.click("Read-only"));
        QVERIFY(!site::Connection::resolve(options())->readOnly);
    }

    void eachSiteHasItsOwnWindow()
    {
        Console console(m_sandbox);
        QVERIFY(console.command("New Window"));
        ui::MainWindow *other = nullptr;
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (window != &console.window() && qobject_cast<ui::MainWindow *>(window))
                other = qobject_cast<ui::MainWindow *>(window);
        }
        const std::unique_ptr<ui::MainWindow> owned(other);
        QVERIFY(other && !other->siteView());

        const QString original = *readTextFile(m_sandbox.kubeconfig());
        QVERIFY(writeTextFile(m_sandbox.kubeconfig(), QString(original).replace("current-context: sandbox",
                                                                                "current-context: sandbox-tenant")));
        other->connectToSite();
        QVERIFY(writeTextFile(m_sandbox.kubeconfig(), original));
        QCOMPARE(other->windowTitle(), "sandbox-tenant");
        EVENTUALLY_EQUAL(other->siteView()->site().snapshot().tenants->size(), 1);
        QCOMPARE(console.window().windowTitle(), "sandbox");
        QCOMPARE(console.site().snapshot().tenants->size(), 3);
    }

    void anUnknownGatewayIsTrustedByFingerprintAndSignedInTo()
    {
        const site::ConnectOptions bare{.kubeconfig = m_sandbox.kubeconfig()};
        Console console(bare);
        QVERIFY(connectTo(console, "sandbox") && draftChild(console) && console.command("Site Settings"));
        console.find<QTabBar>("Site pages")->setCurrentIndex(2);
        console.find<QComboBox>("Sign in with")->setCurrentIndex(1);
        QVERIFY(console.type("Gateway address", options().gateway.url) && console.type("User name", "admin"));
        QVERIFY(console.type("Password", "wrong") && console.click("Save and Connect"));
        const QString fingerprint = net::fingerprint(QSslCertificate::fromPath(options().gateway.caFile).first());
        QVERIFY(console.shows(fingerprint.first(47)) && console.shows(fingerprint.last(47)));
        console.screenshot("connect-trust");
        QVERIFY(console.click("Trust for This Site") && console.shows("Invalid user credentials"));
        const QString password = readTextFile(m_sandbox.directory() + "/password")->trimmed();
        QVERIFY(console.type("Password", password) && console.click("Save and Connect"));
        EVENTUALLY(console.site().snapshot().hsm.isLive());
        QCOMPARE(console.draft().edits().size(), 1);
        const QString saved = *readTextFile(QSettings("tenure", "sites").fileName());
        QVERIFY(!saved.contains(password) && !saved.contains("eyJ"));

        Console later(bare);
        QVERIFY(connectTo(later, "sandbox") && later.shows("You are not signed in to the CSM gateway"));
        later.screenshot("connect-sign-in");
        QVERIFY(later.click("Sign In") && later.type("Password", password) && later.click("Save and Connect"));
        EVENTUALLY(later.site().snapshot().hsm.isLive());
    }

    void theKeychainKeepsASignIn()
    {
        if (!qEnvironmentVariableIsSet("TENURE_TEST_KEYCHAIN"))
            QSKIP("Set TENURE_TEST_KEYCHAIN to let this test write to the session's keychain");
        const auto openGatewayPage = [](Console &console) {
            return console.command("Site Settings") && console.showTab("Gateway");
        };
        const QString stay = "Stay signed in, through the system keychain";
        {
            Console first(m_sandbox);
            QVERIFY(openGatewayPage(first));
            first.find<QComboBox>("Sign in with")->setCurrentIndex(1);
            QVERIFY(first.type("User name", "admin") && first.click(stay));
            QVERIFY(first.type("Password", readTextFile(m_sandbox.directory() + "/password")->trimmed()));
            QVERIFY(first.click("Save and Connect"));
            EVENTUALLY(!first.site().connection().gatewaySettings.user.isEmpty() &&
                       first.site().snapshot().hsm.isLive());
        }
        Console second(site::ConnectOptions{.kubeconfig = m_sandbox.kubeconfig()});
        QVERIFY(connectTo(second, "sandbox"));
        EVENTUALLY(second.site().snapshot().hsm.isLive());

        second.site().connection().signIn->forget();
        Console third(site::ConnectOptions{.kubeconfig = m_sandbox.kubeconfig()});
        QVERIFY(connectTo(third, "sandbox") && third.shows("You are not signed in to the CSM gateway"));
    }

    void aPluginsMessagesShowWhileItWaits()
    {
        const QString script = m_home->filePath("login.sh");
        QVERIFY(writeTextFile(script, QString(R"(#!/bin/sh
echo 'Please visit http://localhost:8000/login' >&2
while [ ! -e "$0.done" ]; do sleep 0.1; done
echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": {"token": "%1"}}'
)")
                                          .arg(*m_sandbox.kube().http().endpoint().token())));
        QVERIFY(QFile(script).setPermissions(QFile::Permissions(0x700)));
        site::ConnectOptions plugged = options();
        plugged.kubeconfig = m_home->filePath("config");
        const QString exec = "exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: ./login.sh}";
        static const QRegularExpression token("token: .*");
        QVERIFY(writeTextFile(plugged.kubeconfig, readTextFile(m_sandbox.kubeconfig())->replace(token, exec)));

        Console console(plugged);
        QVERIFY(connectTo(console, "sandbox") && console.shows("Please visit") &&
                console.find<QPushButton>("Open Link"));
        console.screenshot("connect-plugin");
        QVERIFY(writeTextFile(script + ".done", {}));
        QVERIFY(console.row("Tenant list", "vcluster-blue").isValid());
        QVERIFY(!console.text().contains("Please visit"));
    }

    void aDraftOutlastsADroppedTunnel()
    {
        Tunnel tunnel(m_sandbox.kube().http().endpoint().base);
        site::ConnectOptions tunnelled = options();
        tunnelled.kubeconfig = m_home->filePath("config");
        QVERIFY(writeTunnelledKubeconfig(m_sandbox.kubeconfig(), tunnel, tunnelled.kubeconfig));
        Console console(tunnelled);
        QVERIFY(connectTo(console, "sandbox") && draftChild(console));
        EVENTUALLY(!console.site().snapshot().isLoading(site::allParts));
        tunnel.cut();
        QVERIFY(console.shows("Reconnecting") && console.shows("This may be out of date"));
        console.screenshot("connect-stale");
        tunnel.mend();
        EVENTUALLY(!console.text().contains("Reconnecting") && !console.text().contains("out of date"));
        QVERIFY(console.reviewAndApply());
        QVERIFY(hasNamespace(m_sandbox, "vcluster-blue-kept"));
    }

    void aSiteThatHasNotAnsweredIsNotCalledFreeOfProblems()
    {
        Tunnel tunnel(m_sandbox.kube().http().endpoint().base);
        site::ConnectOptions tunnelled = options();
        tunnelled.kubeconfig = m_home->filePath("config");
        QVERIFY(writeTunnelledKubeconfig(m_sandbox.kubeconfig(), tunnel, tunnelled.kubeconfig));
        tunnel.cut();
        Console console(tunnelled);
        QVERIFY(connectTo(console, "sandbox") && console.shows("Cannot load tenants") &&
                console.click("Show Problems"));
        QVERIFY(console.shows("Nothing checked yet") && !console.text().contains("No Problems"));
        tunnel.mend();
        QVERIFY(console.type("Filter problems", "no such words") && console.shows("No problem matches"));
        QVERIFY(console.click("Clear Filter") && console.find("Problems") && console.click("Show Problems"));
    }

    void aTenantAdministratorGetsAUsefulConsole()
    {
        Console console(options());
        QVERIFY(connectTo(console, "sandbox-tenant") && console.shows("these are only your own"));
        QVERIFY(console.clickRow("Tenant list", "vcluster-ml") &&
                console.shows("You can read this tenant, but not edit it"));
        const auto *create = console.find<QPushButton>("New Tenant");
        EVENTUALLY(!create->isEnabled());
        VERIFY_CONTAINS(create->toolTip(), "does not let you create tenants");
        QVERIFY(console.shows("Connected as tenant-admin"));
        console.screenshot("connect-tenant-admin");
        QVERIFY(console.find<QLineEdit>("New child namespace")->isReadOnly());
        QVERIFY(isRefused(console.find<QPushButton>("Add Hook"), "patch tenants"));
        QVERIFY(followLink(console, "vcluster-ml-data") && console.clickRow("Namespace tree", "vcluster-ml-data"));
        console.screenshot("connect-tenant-namespaces");
        QVERIFY(console.showPane("Nodes"));
        QCOMPARE(console.row("Node table", m_sandbox.groupMembers("blue").first()).siblingAtColumn(2).data(),
                 "unknown");
        console.screenshot("connect-tenant-nodes");
        // As in a draft that was saved under another context.
        console.draft().insert({slurm::fileTarget("red", "slurm.conf"), "before", "after"});
        EVENTUALLY_EQUAL(console.draft().problems().value(0).code, "site.unavailable");
        console.draft().clear();
        QVERIFY(console.showPane("Slurm") && console.shows("ml"));
        console.screenshot("connect-tenant-slurm");
        console.find<QTabBar>("Slurm cluster pages")->setCurrentIndex(2);
        QVERIFY(console.shows("You can read these settings, but not edit them"));
        QVERIFY(isRefused(console.find<QLineEdit>("slurmctld.ip"), "patch slurmclusters"));
        QVERIFY(console.showPane("Queues") && console.shows("You may not list"));
        console.screenshot("connect-tenant-queues");
        QCOMPARE(console.site().problems().value(0).message, "");
    }

    void aReaderIsToldWhyNothingCanBeEdited()
    {
        QVERIFY(grant(m_sandbox, "vera", R"([{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}])"));
        site::ConnectOptions reader = options();
        reader.kubeconfig = actingAs(m_sandbox, "vera");
        Console console(reader);
        QVERIFY(connectTo(console, "sandbox") && console.showPane("Slurm"));
        QVERIFY(console.shows("admin → vera") && console.shows("You can read these files, but not edit them"));
        auto *editor = console.find<ui::CodeEditor>("Slurm editor");
        QVERIFY(isRefused(editor, "patch configmaps"));
        QVERIFY(isRefused(console.find<QToolButton>("Regenerate"), "patch configmaps"));
        QTest::keyClicks(editor, "Typo");
        editor->flush();
        console.screenshot("connect-reader-slurm");

        QVERIFY(console.showPane("Queues") && console.shows("You can read these queues, but not edit them"));
        QVERIFY(isRefused(console.find<QToolButton>("New Queue"), "yunikorn-configs"));
        QVERIFY(isRefused(console.find<QLineEdit>("Submit ACL"), "yunikorn-configs"));
        QVERIFY(console.type("User to try", "sue") && console.shows("admits sue"));
        console.screenshot("connect-reader-queues");
        console.find<QTabBar>("Queue views")->setCurrentIndex(1);
        QVERIFY(isRefused(console.find<QComboBox>("Rule Kind"), "yunikorn-configs"));
        QVERIFY(console.click("Show Problems"));
        auto *problems = console.find<QAbstractItemView>("Problems");
        EVENTUALLY(problems->model()->rowCount() > 0);
        problems->setCurrentIndex(problems->model()->index(0, 0));
        QVERIFY(isRefused(console.window().findChild<ui::ProblemsView *>()->findChild<QPushButton *>(),
                          "yunikorn-configs"));
        QVERIFY(console.draft().edits().isEmpty());

        const QString values = m_home->filePath("values.yaml");
        QVERIFY(QFile::copy(sourcePath("tests/landlord/values.yaml"), values));
        QVERIFY(console.showPane("Landlord"));
        console.window().findChild<ui::LandlordPane *>()->reveal({.target = landlord::fileTarget(values)});
        QVERIFY(isRefused(console.find<QPushButton>("Apply Directly…"), "create namespaces"));
        QVERIFY(console.find<QPushButton>("Add a tenant")->isEnabled());
    }

    void aReaderCanNeitherUndoNorFixNorMoveNodes()
    {
        QVERIFY(grant(m_sandbox, "rita", R"([{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}])"));
        {
            Console administrator(m_sandbox);
            QVERIFY(administrator.clickRow("Tenant list", "vcluster-blue") &&
                    administrator.click("Keep a key in Vault") && administrator.reviewAndApply());
            QVERIFY(administrator.click("Show History"));
            EVENTUALLY(administrator.find<QPushButton>("Undo Change")->isEnabled());
        }
        QVERIFY(m_sandbox
                    .api("POST", "/apis/hnc.x-k8s.io/v1alpha2/namespaces/vcluster-blue/subnamespaceanchors",
                         {{"apiVersion", "hnc.x-k8s.io/v1alpha2"},
                          {"kind", "SubnamespaceAnchor"},
                          {"metadata", QJsonObject{{"name", "vcluster-blue-extra"}}}})
                    .ok());

        site::ConnectOptions reader = options();
        reader.kubeconfig = actingAs(m_sandbox, "rita");
        Console console(reader);
        QVERIFY(connectTo(console, "sandbox") && console.clickRow("Tenant list", "vcluster-blue") &&
                console.showTab("History"));
        QVERIFY(isRefused(console.find<QPushButton>("Undo Change"), "patch tenants"));
        console.screenshot("connect-reader-undo");
        QVERIFY(isRefused(console.find<QPushButton>("List extra as a Child"), "patch tenants"));

        QVERIFY(console.showPane("Nodes") && isRefused(console.find<QPushButton>("Assign To"), "patch tenants"));
        emit console.find<ui::TenantTargets>("Tenants to drop nodes on")->dropped({}, m_sandbox.groupMembers("blue"));
        QVERIFY(console.shows("does not let you patch tenants") && console.draft().isEmpty());
    }

    /// These come last, since they take the sandbox apart.
    void aClusterWithHncAloneGetsItsPanes()
    {
        m_sandbox.setFaults({{"tapmsPaused", true}});
        QVERIFY(uninstall("tapms.hpe.com"));
        Console console(site::ConnectOptions{.kubeconfig = m_sandbox.kubeconfig()});
        QVERIFY(connectTo(console, "sandbox") && console.find("Namespace tree"));
        EVENTUALLY(!paneButtons(console).contains("Tenants") && !paneButtons(console).contains("Nodes"));
        QVERIFY(paneButtons(console).contains("Namespaces"));
        console.screenshot("connect-hnc-alone");
    }

    void aClusterWithYuniKornAloneGetsItsPanes()
    {
        m_sandbox.setFaults({{"tapmsPaused", true}, {"hncDown", true}});
        QVERIFY(m_sandbox.api("DELETE", "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations").ok());
        QVERIFY(uninstall("tapms.hpe.com") && uninstall("hnc.x-k8s.io") && uninstall("wlm.hpe.com"));
        QVERIFY(m_sandbox.api("DELETE", "/api/v1/namespaces/user/configmaps/slurm-map").ok());
        Console console(site::ConnectOptions{.kubeconfig = m_sandbox.kubeconfig()});
        QVERIFY(connectTo(console, "sandbox"));
        EVENTUALLY_EQUAL(paneButtons(console), QStringList({"Queues", "Landlord"}));
        QVERIFY(console.shows("Everyone together may") && console.type("Admin ACL", "ann"));
        console.screenshot("connect-yunikorn-alone");
        console.review();
        VERIFY_CONTAINS(console.apply(), "Written");
        VERIFY_CONTAINS(m_sandbox.get("/api/v1/namespaces/yunikorn/configmaps/yunikorn-configs")
                            .value("data")["queues.yaml"]
                            .toString(),
                        "adminacl: ann");
        const Sandbox::Run doctor = m_sandbox.tenurectl({"doctor"});
        VERIFY_EXIT(doctor, 0);

        Console flat(m_sandbox, "namespaces");
        QVERIFY(flat.clickRow("Namespace tree", "tenants"));
        QVERIFY(isRefused(flat.find<QPushButton>("New Subnamespace"), "HNC is not installed"));
    }
};

TENURE_TEST(ConnectTest)
#include "ConnectTest.moc"
