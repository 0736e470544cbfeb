#include "Frames.h"
#include "Inputs.h"
#include "base/TextFile.h"
#include "ui/shell/Panes.h"

#include <QLineEdit>

using namespace tenure;
using namespace tenure::test;

/// The editors and the checks, with no cluster.
class LargeFiles : public QObject
{
    Q_OBJECT

    QString written(const QString &name, const QString &text)
    {
        const QString path = m_folder.filePath(name);
        return writeTextFile(path, text) ? path : QString();
    }

    static void reportCommand(const QString &work, const QStringList &arguments, double limit = 0)
    {
        const auto run = [&] {
            return timeProgram(QProcessEnvironment::systemEnvironment(),
                               QStringList(programPath("tenurectl")) + arguments);
        };
        report(work, mediansOf(5, {run})[0], "ms", limit);
    }

    static void open(Console &console, const QString &caption, const QString &path)
    {
        for (const ui::LocalFileKind &kind : ui::localFileKinds()) {
            if (kind.caption.contains(caption) && !kind.isNew)
                console.window().openFile(kind, path);
        }
    }

    QTemporaryDir m_folder;

private slots:
    void slurm()
    {
        const QString path = written("slurm.conf", slurmConfiguration(20'000));
        reportCommand("`tenurectl check slurm`, 20,000 lines", {"check", "slurm", path});

        Console console{site::ConnectOptions()};
        open(console, "Slurm", path);
        QTest::qWait(1000);
        const QWidgetList widgets = QApplication::allWidgets();
        auto *editor =
            qobject_cast<ui::CodeEditor *>(*std::ranges::find(widgets, "Local Slurm editor", &QWidget::accessibleName));
        reportTyping("a local `slurm.conf`", editor);
        reportScrolling("Slurm editor", editor);
    }

    void queues()
    {
        const QString path = written("queues.yaml", queueConfiguration(5000));
        reportCommand("`tenurectl check queues`, 5,000 queues", {"check", "queues", path}, workLimit);
        for (const int queues : {100, 5000}) {
            reportCommand(QString("`tenurectl explain`, 10,000 pods in %1 queues").arg(queues),
                          {"explain", written("some.yaml", queueConfiguration(queues)),
                           written("pods.yaml", podManifests(10'000, queues))},
                          workLimit);
        }

        Console console{site::ConnectOptions()};
        open(console, "YuniKorn", path);
        QVERIFY(console.clickRow("Queue tree", "q2500"));
        int most = 0;
        const auto edit = [&] {
            console.type("Maximum vcore", QString::number(++most));
            auto *field = console.find<QLineEdit>("Maximum vcore");
            return timeToPaint([field] { QTest::keyClick(field, Qt::Key_Return); }, [] { return true; });
        };
        report("A form edit among 5,000 queues", mediansOf(5, {edit})[0], "ms", workLimit);
        QVERIFY(!console.draft().isEmpty());
        QTest::qWait(1000);
        reportList(console, "Queue tree", "Filter queues");
    }

    void landlord()
    {
        const QString path = written("values.yaml", landlordValues(2000));
        reportCommand("`tenurectl check landlord`, 2,000 tenants", {"check", "landlord", path});
        reportCommand("`tenurectl landlord render`, 2,000 tenants", {"landlord", "render", path});

        Console console{site::ConnectOptions()};
        open(console, "Landlord", path);
        QVERIFY(console.clickRow("Landlord tenants", "lab-1000"));
        const auto edit = [field = console.find<QLineEdit>("Flux branch")] {
            QTest::qWait(500);
            return timeToPaint([field] { QTest::keyClick(field, Qt::Key_A); }, [] { return true; });
        };
        report("A form edit in a 2,000-tenant values file", mediansOf(5, {edit})[0], "ms", workLimit);
        QVERIFY(!console.draft().isEmpty());
        QTest::qWait(1000);
        reportList(console, "Landlord tenants", "Filter by name, host or group");
    }
};

TENURE_TEST(LargeFiles)
#include "LargeFiles.moc"
