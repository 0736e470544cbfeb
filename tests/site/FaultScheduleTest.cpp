#include "FaultyProxy.h"
#include "base/TextFile.h"
#include "support/Registry.h"
#include "support/Tenants.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace tenure;
using namespace tenure::test;

/// Moves a node between two Slurm tenants while requests fail and tenurectl is killed, then resumes or
/// rolls back. TENURE_SCHEDULES=FIRST-LAST chooses the seeds.
class FaultScheduleTest : public QObject
{
    Q_OBJECT

    /// What goes wrong in one run. Requests and steps count from 1; 0 is never.
    struct Schedule {
        int killAtStep = 0;
        int killAfterWrite = 0;
        QMap<int, FaultyProxy::Treatment> writes;
        QMap<int, FaultyProxy::Treatment> reads;
    };

    Sandbox m_sandbox;
    std::unique_ptr<FaultyProxy> m_kube;
    std::unique_ptr<FaultyProxy> m_gateway;
    QProcessEnvironment m_environment;
    QString m_node;
    int m_stepCount = 0;
    QMap<QString, int> m_effects;
    QString m_transcript;

    static bool isWrite(const QString &request)
    {
        static const QRegularExpression asking("^GET |dryRun=|/selfsubject|/Components/Query|/keycloak/");
        return !request.contains(asking);
    }

    /// Runs tenurectl under a schedule. A killed run gives -1.
    int run(const QStringList &arguments, const Schedule &schedule)
    {
        QProcess process;
        process.setProcessEnvironment(m_environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        int writes = 0;
        int reads = 0;
        int effects = 0;
        bool isApplying = false;
        const QObject following;
        const auto follow = [&] {
            const QString output = process.readAll();
            m_transcript += output;
            isApplying = isApplying || output.contains("Plan for");
            if (output.contains(QString("[%1/").arg(schedule.killAtStep)))
                process.kill();
        };
        connect(&process, &QIODevice::readyRead, &following, follow);
        const auto killWhenDue = [&](const QString &request) {
            if (isWrite(request) && ++effects == schedule.killAfterWrite)
                process.kill();
        };
        for (FaultyProxy *proxy : {m_kube.get(), m_gateway.get()}) {
            proxy->treat = [&](const QString &request) {
                if (!isApplying)
                    return FaultyProxy::Treatment();
                const auto treatment =
                    isWrite(request) ? schedule.writes.value(++writes) : schedule.reads.value(++reads);
                if (treatment.status != 0)
                    m_transcript += QString("<%1 for %2>\n").arg(treatment.status).arg(request.left(100));
                return treatment;
            };
            connect(proxy, &FaultyProxy::tookEffect, &following, killWhenDue);
        }
        m_transcript += "$ tenurectl " + arguments.join(' ') + '\n';
        process.start(programPath("tenurectl"), arguments + QStringList{"--yes", "--allow-loss", "--timeout", "90"});
        QEventLoop loop;
        connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        loop.exec();
        m_kube->treat = m_gateway->treat = {};
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    Schedule scheduleFor(int seed, QRandomGenerator &random) const
    {
        Schedule schedule;
        // Successive seeds walk through all step boundaries, in strides of a prime.
        if (seed % 4 < 2)
            schedule.killAtStep = 1 + (seed / 4 * 2 + seed % 4) * 53 % m_stepCount;
        else if (seed % 4 == 2)
            schedule.killAfterWrite = random.bounded(1, 16);
        const QList<FaultyProxy::Treatment> faults{{409}, {429}, {500}, {401}, {504, true}};
        for (int i = random.bounded(seed % 4 == 3 ? 2 : 0, 4); i > 0; --i)
            schedule.writes.insert(random.bounded(1, 16), faults[random.bounded(5)]);
        for (int i = random.bounded(3); i > 0; --i)
            schedule.reads.insert(random.bounded(1, 120), faults[random.bounded(1, 4)]);
        return schedule;
    }

    QString owner()
    {
        return tenantXnames(m_sandbox, "vcluster-red").contains(m_node) ? "vcluster-red" : "vcluster-blue";
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "2", "--nodes", "128"});
        VERIFY_OK(started);
        m_sandbox.setFaults({{"fileDelayMs", 50}});
        m_environment = m_sandbox.environment();
        QString kubeconfig = *readTextFile(m_sandbox.kubeconfig());
        static const QRegularExpression address(R"(https://127\.0\.0\.1:\d+)");
        const QString server = address.match(kubeconfig).captured();
        m_kube = std::make_unique<FaultyProxy>(QUrl(server), m_sandbox.directory() + "/pki");
        m_gateway =
            std::make_unique<FaultyProxy>(QUrl(m_environment.value("TENURE_GATEWAY")), m_sandbox.directory() + "/pki");
        m_environment.insert("KUBECONFIG", m_sandbox.kubeconfig() + "-proxied");
        m_environment.insert("TENURE_GATEWAY", m_gateway->url());
        QVERIFY(writeTextFile(m_environment.value("KUBECONFIG"), kubeconfig.replace(server, m_kube->url())));
        for (const FaultyProxy *proxy : {m_kube.get(), m_gateway.get()}) {
            connect(proxy, &FaultyProxy::tookEffect, this, [this](const QString &request) {
                // These two hold only notes on how far the change has come.
                if (isWrite(request) && !request.contains("/leases") && !request.endsWith("-config-templates"))
                    ++m_effects[request];
            });
        }
        m_node = m_sandbox.groupMembers("red").first();
        const Sandbox::Run planned =
            m_sandbox.tenurectl({"assign", "vcluster-blue", m_node, "--dry-run", "-o", "json"});
        VERIFY_EXIT(planned, 0);
        const QJsonObject plan = outputOf(planned);
        m_stepCount = int(plan["plan"]["steps"].toArray().size());
        QVERIFY(m_stepCount > 10 && m_stepCount < 53);
    }

    void everySystemAgreesAfterwards_data()
    {
        QTest::addColumn<int>("seed");
        const QString range = qEnvironmentVariable("TENURE_SCHEDULES", "1-6");
        for (int seed = range.section('-', 0, 0).toInt(); seed <= range.section('-', -1).toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everySystemAgreesAfterwards()
    {
        QFETCH(int, seed);
        QRandomGenerator random{quint32(seed)};
        const QString from = owner();
        const QString to = from == "vcluster-red" ? "vcluster-blue" : "vcluster-red";
        const bool rollsBack = random.bounded(3) == 0;
        m_effects.clear();
        m_transcript.clear();
        const auto explain = qScopeGuard([this] {
            if (QTest::currentTestFailed())
                qWarning().noquote() << m_transcript.split('\n').filter(QRegularExpression("^[^ 0-9]")).join('\n');
        });

        const int status = run({"assign", to, m_node}, scheduleFor(seed, random));
        const auto latest = [this] {
            const auto history =
                m_sandbox.tenurectl({"history", "-o", "json", "--kubeconfig", m_environment.value("KUBECONFIG")});
            return outputOf(history).value("changes")[0]["state"].toString();
        };
        const bool isUnfinished = latest() == "unfinished";
        QVERIFY(status == -1 || isUnfinished == (status == 4));
        QCOMPARE(run(rollsBack ? QStringList{"resume", "--roll-back"} : QStringList{"resume"}, {}), 0);

        QCOMPARE(disagreements(m_sandbox, {"blue", "red"}), QStringList());
        if (isUnfinished || status == 0)
            QCOMPARE(owner(), isUnfinished && rollsBack ? from : to);
        else if (status > 0)
            QCOMPARE(owner(), from);
        QCOMPARE(
            m_sandbox.get("/apis/coordination.k8s.io/v1/namespaces/tenants/leases").value("items").toArray().size(), 0);
        // Both clusters' Jobs are posted to one path.
        for (auto it = m_effects.cbegin(); !rollsBack && it != m_effects.cend(); ++it)
            QVERIFY2(it.value() <= (it.key().endsWith("/jobs") ? 2 : 1), qPrintable(it.key() + " took effect twice"));
        QVERIFY(owner() == from || !m_effects.isEmpty());
    }
};

TENURE_TEST(FaultScheduleTest)
#include "FaultScheduleTest.moc"
