#include "SandboxSite.h"
#include "support/Registry.h"
#include "support/Tenants.h"
#include "support/Tunnel.h"

using namespace tenure;
using namespace tenure::test;

class LostConnectionTest : public QObject
{
    Q_OBJECT

    /// Generous, and still well short of the time after which a watch would end by itself.
    static constexpr int soon = 20'000;

    Sandbox m_sandbox;
    std::optional<Tunnel> m_cluster;
    std::optional<Tunnel> m_gateway;
    std::optional<SandboxSite> m_site;
    int m_made = 0;

    const site::Snapshot &snapshot() const { return m_site->site.snapshot(); }

    bool allAre(Availability::State state) const
    {
        return snapshot().namespaces.state == state && snapshot().tenants.state == state &&
               snapshot().hsm.state == state;
    }

    /// Changes both systems behind the tunnels' backs, mends them, and waits until the site shows both changes.
    void catchesUp()
    {
        const QString name = "missed" + QString::number(++m_made);
        QVERIFY(m_sandbox.api("POST", "/api/v1/namespaces", {{"metadata", QJsonObject{{"name", name}}}}).ok());
        QVERIFY(m_sandbox.gateway("POST", QString(hsmPath) + "/groups", {{"label", name}}).ok());
        m_cluster->mend();
        m_gateway->mend();
        QElapsedTimer clock;
        clock.start();
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().namespaces->find(name), soon);
        const qint64 cluster = clock.elapsed();
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().hsm->groups.contains(hsm::GroupId::group(name)), soon);
        QTRY_VERIFY_WITH_TIMEOUT(allAre(Availability::State::Live), soon);
        qInfo("The cluster was right after %lld ms, and all after %lld ms", cluster, clock.elapsed());
    }

    void startApiServer()
    {
        m_sandbox.setFaults({});
        QTRY_VERIFY_WITH_TIMEOUT(m_sandbox.api("GET", "/readyz").ok(), longEnough);
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "2", "--nodes", "128"});
        VERIFY_OK(started);
        site::ConnectOptions options = optionsOf(m_sandbox);
        m_cluster.emplace(m_sandbox.kube().http().endpoint().base);
        m_gateway.emplace(QUrl(options.gateway.url));
        options.gateway.url = m_gateway->address();
        options.kubeconfig += "-tunnelled";
        QVERIFY(writeTunnelledKubeconfig(m_sandbox.kubeconfig(), *m_cluster, options.kubeconfig));
        m_site.emplace(options);
    }

    void init() { QVERIFY(allAre(Availability::State::Live)); }

    void aDroppedTunnel()
    {
        m_cluster->cut();
        m_gateway->cut();
        QTRY_VERIFY_WITH_TIMEOUT(allAre(Availability::State::Stale), soon);
        QVERIFY(snapshot().tenant("vcluster-blue"));
        catchesUp();
    }

    /// As after sleep: the old connections are dead, nobody has said so, and new ones work.
    void connectionsThatDiedInSilence()
    {
        m_cluster->stall();
        m_gateway->stall();
        catchesUp();
    }

    void aHalfOpenConnection()
    {
        m_cluster->stall();
        m_gateway->stall();
        QElapsedTimer clock;
        clock.start();
        QTRY_VERIFY_WITH_TIMEOUT(allAre(Availability::State::Stale), longEnough);
        qInfo("Noticed after %lld ms", clock.elapsed());
        VERIFY_CONTAINS(snapshot().tenants.error.text(), "cannot be reached");
        catchesUp();
    }

    void aRestartOfTheApiServer()
    {
        m_sandbox.setFaults({{"apiServerDown", true}});
        QTRY_COMPARE_WITH_TIMEOUT(snapshot().tenants.state, Availability::State::Stale, soon);
        const QObject following;
        bool wasEmptied = false;
        connect(&m_site->site, &site::Site::changed, &following,
                [&] { wasEmptied = wasEmptied || !snapshot().tenant("vcluster-blue") || snapshot().slurm->isEmpty(); });
        startApiServer();
        catchesUp();
        QVERIFY(!wasEmptied);
    }

    /// A server that has restarted knows no events from before.
    void anExpiredWatch()
    {
        const QString namespaces = "/api/v1/namespaces";
        QVERIFY(m_sandbox.api("POST", namespaces, {{"metadata", QJsonObject{{"name", "doomed"}}}}).ok());
        QTRY_VERIFY_WITH_TIMEOUT(snapshot().namespaces->find("doomed"), soon);
        m_cluster->cut();
        const QString version = m_sandbox.get(namespaces).value("metadata")["resourceVersion"].toString();
        QVERIFY(m_sandbox.api("DELETE", namespaces + "/doomed").ok());
        QTRY_VERIFY_WITH_TIMEOUT(m_sandbox.get(namespaces + "/doomed").isEmpty(), longEnough);
        m_sandbox.setFaults({{"apiServerDown", true}});
        startApiServer();
        const QString watch = namespaces + "?watch=true&timeoutSeconds=5&resourceVersion=" + version;
        QTRY_VERIFY_WITH_TIMEOUT(m_sandbox.api("GET", watch).body.contains("too old resource version"), soon);
        catchesUp();
        QVERIFY(!snapshot().namespaces->find("doomed"));
    }
};

TENURE_TEST(LostConnectionTest)
#include "LostConnectionTest.moc"
