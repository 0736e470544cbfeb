#include "Examples.h"
#include "Mutator.h"
#include "base/TextDiff.h"
#include "sandbox/slurm/Enclosure.h"
#include "support/Registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace tenure;
using namespace tenure::slurm;

/// Mutates valid files, and compares the checks' verdict with what the real slurmctld does when it starts.
/// TENURE_MUTANTS sets how many are tried, and TENURE_FIRST_MUTANT the first seed.
class SlurmDifferentialTest : public QObject
{
    Q_OBJECT

    struct Verdict {
        Effect effect = Effect::Silent;
        QString log;
    };

    QList<Files> m_valid;
    QTemporaryDir m_folder;
    std::optional<sandbox::Enclosure> m_enclosure;
    Release m_release;

    static QString nameOf(Effect effect)
    {
        return QStringList{"stops", "logs an error", "starts quietly"}[int(effect)];
    }

    Verdict startController(const Files &files)
    {
        // Complaints about this machine, and about the state that a first start lacks.
        static const QRegularExpression noise(
            "High latency|slurm_get_port|slurm_receive_msgs|Unable to "
            "resolve|_validate_slurmd_addr|_set_node_addrs|getaddrinfo|_shutdown_bu_thread|MailProg|PMIx|pmix|state "
            "file|No "
            "reservation|No job state|Could not open|"
            "Information may be lost|Jobs may be lost|may be lost|MPI: Cannot create");
        QJsonObject json;
        for (const auto &[name, text] : files.asKeyValueRange())
            json[name] = text;
        m_enclosure->setFiles(json);
        for (const QFileInfo &saved : QDir(m_folder.filePath("root/var/spool/slurmctld")).entryInfoList(QDir::Files))
            QFile::remove(saved.filePath());

        const std::unique_ptr<QProcess> daemon(
            m_enclosure->prepare({"slurmctld", "-D", "-c", "-v"}, "blue-slurmctld", nullptr));
        daemon->setProcessChannelMode(QProcess::MergedChannels);
        daemon->start();
        Verdict verdict;
        const auto readUntil = [&](const char *words) {
            const auto isThere = [&] {
                verdict.log += QString::fromUtf8(daemon->readAll());
                // It retries a missing file for a minute before it gives up.
                return verdict.log.contains(words) || verdict.log.contains("retrying in 1sec") ||
                       daemon->state() == QProcess::NotRunning;
            };
            static_cast<void>(QTest::qWaitFor(isThere, 30'000));
        };
        readUntil("Running as primary");
        // More plugins load after that. It takes the signal only once they all have.
        daemon->terminate();
        readUntil("Terminate signal");
        daemon->kill();
        daemon->waitForFinished();
        QStringList errors =
            verdict.log.section("Terminate signal", 0, 0).split('\n').filter(QRegularExpression("error:|fatal:"));
        errors.removeIf([](const QString &line) { return noise.match(line).hasMatch() && !line.contains("fatal:"); });
        if (!verdict.log.contains("Running as primary") || !verdict.log.contains("Terminate signal"))
            verdict.effect = Effect::Stops;
        else if (!errors.isEmpty())
            verdict.effect = Effect::Logs;
        errors.removeDuplicates();
        verdict.log = errors.join('\n');
        return verdict;
    }

private slots:
    void initTestCase()
    {
        const auto found = sandbox::Installation::find();
        VERIFY_OK(found);
        const auto namespaces = sandbox::Namespaces::create();
        VERIFY_OK(namespaces);
        m_enclosure.emplace(*found, m_folder.filePath("root"), *namespaces);
        for (const QStringList &row : test::slurmVerdicts()) {
            if (row[1] == "ok")
                m_valid.append(test::slurmCase(row[0]));
        }
        const std::unique_ptr<QProcess> version(m_enclosure->prepare({"slurmctld", "-V"}, "blue-slurmctld", nullptr));
        version->start();
        QVERIFY(version->waitForFinished());
        m_release = Release::parse(QString::fromUtf8(version->readAll()).section(' ', 1));
        QVERIFY(m_release.isKnown());
    }

    void agreesWithSlurmctld_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("TENURE_FIRST_MUTANT");
        const int count = std::max(36, qEnvironmentVariableIntValue("TENURE_MUTANTS"));
        for (int seed = first; seed < first + count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void agreesWithSlurmctld()
    {
        QFETCH(int, seed);
        test::Mutator mutator(seed);
        const Files valid = m_valid.at(mutator.below(m_valid.size()));
        const Files files = mutator.mutated(valid);
        const Finding ours = Config::of(files, {m_release}).findings.value(0, {Effect::Silent, {}});
        const Verdict real = startController(files);

        QStringList changed;
        for (const auto &[name, text] : files.asKeyValueRange()) {
            for (const DiffLine &line : diffLines(valid[name], text, 0))
                changed.append(unifiedLine(line));
        }
        QVERIFY2(ours.effect == real.effect,
                 qPrintable(QString("\n%1\nTenure: %2. %3\nslurmctld: %4. %5")
                                .arg(changed.join('\n'), nameOf(ours.effect), ours.problem.message, nameOf(real.effect),
                                     real.log.right(400))));
        qInfo().noquote() << nameOf(real.effect);
    }
};

TENURE_TEST(SlurmDifferentialTest)
#include "SlurmDifferentialTest.moc"
