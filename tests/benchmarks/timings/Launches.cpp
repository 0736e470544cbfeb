#include "Launched.h"
#include "Measure.h"
#include "support/Tunnel.h"

using namespace tenure;
using namespace tenure::test;
using namespace std::chrono_literals;

/// The real program, from its start.
class Launches : public SiteBenchmark
{
    Q_OBJECT

    static constexpr int pauseLimit = 50;

    static double timeToRows(const QProcessEnvironment &environment, const QString &pane)
    {
        const QMap<QString, QByteArray> views{
            {"namespaces", "Namespace tree"}, {"tenants", "Tenant list"}, {"nodes", "Node table"}};
        return Launched(environment, pane, "probe").timeUntil("rows " + views[pane]);
    }

    /// The server is still answering a program that has gone.
    static std::function<double()> afterRest(const std::function<double()> &measure)
    {
        return [measure] {
            QTest::qWait(1000);
            return measure();
        };
    }

    /// With `peer`, k9s's peak in MB, the figures have targets.
    void reportMemoryAndPause(double peer = 0)
    {
        const QString beside = peer > 0 ? "k9s " + amount(peer, "MB") + " for namespaces" : QString();
        Launched window(sandbox().environment(), "namespaces", "probe:tour");
        window.timeUntil("loaded");
        report("Peak memory, everything loaded", window.memory("VmHWM"), "MB", peer / 2, beside);
        window.timeUntil("toured");
        report("The same, once every pane has been shown", window.memory("VmHWM"), "MB");
        report("Longest pause while loading and opening each pane", window.takeLongestPause(), "ms", pauseLimit);
    }

private slots:
    void besidePeers()
    {
        const QStringList k9s{"k9s", "--command", "namespaces", "--splashless"};
        const QByteArray row = "kube-public";
        const QList<double> times = mediansOf(
            7, {afterRest([&] { return timeToRows(sandbox().environment(), "namespaces"); }),
                afterRest([&] { return Launched(sandbox().environment(), k9s).timeUntil(row); }), afterRest([&] {
                    return timeProgram(sandbox().environment(), curlCommand(sandbox(), "/api/v1/namespaces"));
                })});
        report("Launch until the namespace tree has rows", times[0], "ms", times[1] / 2,
               "k9s " + amount(times[1]) + "; the download " + amount(times[2]));

        const auto peerMemory = [&] {
            Launched peer(sandbox().environment(), k9s);
            peer.timeUntil(row);
            QTest::qWait(10'000);
            return peer.memory("VmHWM");
        };
        reportMemoryAndPause(peerMemory());
    }

    void alone()
    {
        for (const QString pane : {"namespaces", "tenants", "nodes"}) {
            const auto launch = afterRest([&] { return timeToRows(sandbox().environment(), pane); });
            report("Launch until `" + pane + "` has rows", mediansOf(3, {launch})[0], "ms");
        }
        reportMemoryAndPause();
    }

    void farAway()
    {
        QProcessEnvironment environment = sandbox().environment();
        Tunnel cluster(sandbox().kube().http().endpoint().base);
        Tunnel gateway{QUrl(environment.value("TENURE_GATEWAY"))};
        cluster.setDelay(100ms);
        gateway.setDelay(100ms);
        const QTemporaryDir folder;
        QVERIFY(writeTunnelledKubeconfig(sandbox().kubeconfig(), cluster, folder.filePath("kubeconfig")));
        environment.insert("KUBECONFIG", folder.filePath("kubeconfig"));
        environment.insert("TENURE_GATEWAY", "https://" + gateway.address());
        for (const QString pane : {"namespaces", "tenants", "nodes"}) {
            const QList<double> times =
                mediansOf(3, {afterRest([&] { return timeToRows(environment, pane); }),
                              afterRest([&] { return timeToRows(sandbox().environment(), pane); })});
            report("Launch until `" + pane + "` has rows, 100 ms away", times[0], "ms", 0,
                   amount((times[0] - times[1]) / 200, "round trips"));
        }
    }

    /// Only a made-up site counts them.
    void requests()
    {
        sandbox().get("/requests");
        const Launched window(sandbox().environment(), "tenants", {});
        QTest::qWait(10'000);
        report("Requests and watches in the first ten seconds", sandbox().get("/requests").value("count").toInt(), {});
    }

    /// Only a made-up site can send so many.
    void manyEvents()
    {
        for (const QString pane : {"namespaces", "tenants", "nodes"}) {
            Launched window(sandbox().environment(), pane, "probe");
            QTest::qWait(5000);
            window.takeLongestPause();
            const double before = window.processorMilliseconds();
            QVERIFY(sandbox().api("PUT", "/events", {{"perSecond", 500}}).ok());
            QTest::qWait(5000);
            QVERIFY(sandbox().api("PUT", "/events", {{"perSecond", 0}}).ok());
            report("Longest pause of `" + pane + "` under 500 events a second", window.takeLongestPause(), "ms",
                   pauseLimit, amount((window.processorMilliseconds() - before) / 50, "% of a core"));
        }
    }

    void idle()
    {
        constexpr int settling = 60'000;
        constexpr int duration = 600'000;
        const Launched window(sandbox().environment(), "nodes", {});
        QTest::qWait(settling);
        const double time = window.processorMilliseconds();
        // The kernel may drop idle pages of code, which would hide a leak in the total.
        const double memory = window.memory("RssAnon");
        QTest::qWait(duration);
        report("Idle for ten minutes", 100 * (window.processorMilliseconds() - time) / duration, "% of a core", 1,
               "data from " + amount(memory, "MB") + " to " + amount(window.memory("RssAnon"), "MB"));
    }
};

TENURE_TEST(Launches)
#include "Launches.moc"
