#include "SandboxSite.h"
#include "Stub.h"
#include "base/TextFile.h"
#include "net/RequestLog.h"
#include "site/GatewaySignIn.h"
#include "site/NodeEdits.h"
#include "support/Await.h"
#include "support/Registry.h"
#include "support/Tenants.h"

#include <QDir>
#include <QJsonDocument>

using namespace tenure;
using namespace tenure::test;

class GatewayTest : public QObject
{
    Q_OBJECT

    using SignIn = net::GatewaySettings::SignIn;

    Sandbox m_sandbox;
    site::ConnectOptions m_options;
    std::optional<QTemporaryDir> m_home;

    QString write(const QString &name, const QString &text)
    {
        const QString path = m_home->filePath(name);
        return QDir().mkpath(QFileInfo(path).path()) && writeTextFile(path, text) ? path : QString();
    }

    QString password() const { return readTextFile(m_sandbox.directory() + "/password")->trimmed(); }

    site::Connection connectionWith(const std::function<void(net::GatewaySettings &)> &edit) const
    {
        site::ConnectOptions options = m_options;
        edit(options.gateway);
        return *site::Connection::resolve(options);
    }

    static Status askHsm(const site::Connection &connection)
    {
        Scope scope;
        hsm::Client client(scope, *connection.gateway);
        return statusOf(resultOf(client.send("GET", "/groups")));
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "2", "--nodes", "128"});
        VERIFY_OK(started);
        m_options = optionsOf(m_sandbox);
    }

    void init() { qputenv("CRAY_CONFIG_DIR", m_home.emplace().path().toLocal8Bit()); }
    void cleanup() { m_sandbox.setFaults({}); }

    void takesTheCrayClisSettingsAndRenewsItsToken()
    {
        QJsonObject tokens = QJsonDocument::fromJson(readTextFile(m_options.gateway.tokenFile)->toUtf8()).object();
        tokens["access_token"] = "expired";
        tokens["expires_at"] = 1700000000.25;
        const QString port = m_options.gateway.url.section(u':', -1);
        const QString file = write(".config/cray/tokens/127_0_0_1:" + port + ".j_doe", compactJson(tokens));
        write(".config/cray/active_config", "site\r\n");
        write(".config/cray/configurations/site",
              QChar(0xfeff) +
                  QString("[core]\r\nhostname = \"%1/\" # ours\r\n\r\n[auth.login]\r\nusername = 'j.doe'\r\n")
                      .arg(m_options.gateway.url));

        const auto byCray = [](net::GatewaySettings &gateway) { gateway = {.caFile = gateway.caFile}; };
        const Status asked = askHsm(connectionWith(byCray));
        VERIFY_OK(asked);
        QCOMPARE(*readTextFile(file), QString(compactJson(tokens)));

        write(".config/cray/configurations/site", "[core]\nhostname = https");
        VERIFY_CONTAINS(failureOf(connectionWith(byCray).gateway), "Line 2 of the cray CLI's settings");
    }

    void tokensRenewInTheMiddleOfAPlan()
    {
        m_sandbox.setFaults({{"tokenSeconds", 3}, {"hsmWriteDelayMs", 4000}});
        SandboxSite site(connectionWith([](net::GatewaySettings &gateway) { gateway.signIn = SignIn::AdminClient; }));
        QVERIFY(site::assignNodes(site.draft, "vcluster-red", {freeNodes(m_sandbox).first()}));
        QCOMPARE(site.apply(), "");
        const QString log = site.site.connection().kubernetes.log->text();
        QVERIFY2(log.count("openid-connect/token") >= 2, qPrintable(log));
    }

    void theAdminClientIsNeverUsedUnasked()
    {
        const site::Connection connection =
            connectionWith([](net::GatewaySettings &gateway) { gateway.tokenFile.clear(); });
        QVERIFY(askHsm(connection).failedWith(Error::Kind::Unauthenticated));
        QCOMPARE(connection.kubernetes.log->text(), "");

        // Nor does a choice for one gateway hold for another.
        QVERIFY(site::SiteSettings::change(connection.key, [this](site::SiteSettings &saved) {
            saved.gateway = {.url = m_options.gateway.url, .signIn = SignIn::AdminClient};
        }));
        QCOMPARE(connectionWith([](net::GatewaySettings &gateway) { gateway.url.clear(); }).gatewaySettings.signIn,
                 SignIn::AdminClient);
        QCOMPARE(
            connectionWith([](net::GatewaySettings &gateway) { gateway.url = "other.invalid"; }).gatewaySettings.signIn,
            SignIn::Cray);
        QVERIFY(site::SiteSettings::change(connection.key, [](site::SiteSettings &saved) { saved = {}; }));
    }

    void refreshTokensGoToTheKeychainOrNowhere()
    {
        QMap<QString, QString> kept;
        const auto signingIn = [&](bool stays) {
            const site::Connection connection = connectionWith([stays](net::GatewaySettings &gateway) {
                gateway = {.url = gateway.url,
                           .caFile = gateway.caFile,
                           .signIn = SignIn::Keycloak,
                           .user = "admin",
                           .staysSignedIn = stays};
            });
            connection.signIn->setKeychain(
                {[&kept](const QString &entry, const auto &found) { found(kept.value(entry)); },
                 [&kept](const QString &entry, const QString &secret) { kept[entry] = secret; }});
            return connection;
        };
        const site::Connection once = signingIn(false);
        VERIFY_CONTAINS(failureOf(resultOf(once.signIn->signIn("wrong", {}))), "Invalid user credentials");
        QVERIFY(resultOf(once.signIn->signIn(password(), {})) && askHsm(once));
        QVERIFY(kept.isEmpty());
        VERIFY_CONTAINS(failureOf(askHsm(signingIn(true))), "not signed in");

        const site::Connection staying = signingIn(true);
        QVERIFY(resultOf(staying.signIn->signIn(password(), {})));
        QVERIFY(askHsm(signingIn(true)));
        staying.signIn->forget();
        QVERIFY(!askHsm(signingIn(true)));
    }

    void trustIsForOneCertificate()
    {
        const auto trusting = [this](const QByteArray &pem) {
            return connectionWith([&pem](net::GatewaySettings &gateway) {
                gateway.caFile.clear();
                gateway.trustedPem = pem;
            });
        };
        QVERIFY(askHsm(trusting({})).failedWith(Error::Kind::Untrusted));
        QVERIFY(askHsm(trusting(Stub().authority())).failedWith(Error::Kind::Untrusted));
        Scope scope;
        const auto presented = resultOf(net::presentedAuthority(scope, *trusting({}).gateway));
        VERIFY_OK(presented);
        const Status asked = askHsm(trusting(presented->toPem()));
        VERIFY_OK(asked);
    }

    void noCredentialFollowsARedirect()
    {
        Stub stub;
        stub.answer = [&stub](const Stub::Request &) {
            return Stub::Reply(
                1, "HTTP/1.1 307 Temporary Redirect\r\nConnection: close\r\nContent-Length: 0\r\nLocation: " +
                       stub.url().toLatin1() + "/elsewhere\r\n\r\n");
        };
        const site::Connection connection = connectionWith([&](net::GatewaySettings &gateway) {
            gateway.url = stub.url();
            gateway.caFile = write("stub.crt", stub.authority());
        });
        VERIFY_CONTAINS(failureOf(askHsm(connection)), "redirect");
        VERIFY_CONTAINS(failureOf(resultOf(connection.signIn->signIn("sesame", {}))), "redirect");
        QVERIFY(!stub.requests.isEmpty());
        QCOMPARE(std::ranges::count(stub.requests, QString("/elsewhere"), &Stub::Request::path), 0);
    }

    void anotherSystemsGatewayStopsAllWrites_data()
    {
        QTest::addColumn<bool>("hasSameNodes");
        QTest::addColumn<QStringList>("tenants");
        QTest::addColumn<bool>("isRefused");
        QTest::newRow("other nodes") << false << QStringList() << true;
        QTest::newRow("other tenants") << true << QStringList{"vcluster-a", "vcluster-b"} << true;
        QTest::newRow("lost groups are drift") << true << QStringList() << false;
        QTest::newRow("stray groups are drift")
            << true << QStringList{"vcluster-a", "vcluster-b", "vcluster-red"} << false;
    }

    void anotherSystemsGatewayStopsAllWrites()
    {
        QFETCH(bool, hasSameNodes);
        QFETCH(QStringList, tenants);
        QFETCH(bool, isRefused);
        QByteArray nodes = m_sandbox.gateway("GET", QString(hsmPath) + "/State/Components").body;
        if (!hasSameNodes)
            nodes.replace("\"x1", "\"x8");
        QJsonArray groups;
        for (const QString &tenant : std::as_const(tenants))
            groups.append(QJsonObject{
                {"label", tenant}, {"tags", QJsonArray{tenant}}, {"exclusiveGroup", "tapms-exclusive-group-label"}});
        Stub stub;
        stub.answer = [&](const Stub::Request &request) {
            return request.path.endsWith("/Components")
                       ? Stub::Reply(200, nodes)
                       : Stub::Reply::json(200, request.path.endsWith("/groups") ? groups : QJsonArray());
        };
        SandboxSite site(connectionWith([&](net::GatewaySettings &gateway) {
            gateway.url = stub.url();
            gateway.caFile = write("stub.crt", stub.authority());
        }));
        site.draft.set(hnc::cascadeTarget("vcluster-red"), true);
        QCOMPARE(std::ranges::count(site.plan().problems, QString("site.mismatch"), &Problem::code), isRefused ? 1 : 0);
    }
};

TENURE_TEST(GatewayTest)
#include "GatewayTest.moc"
