#include "base/TextFile.h"
#include "change/LocalFile.h"
#include "landlord/Identity.h"
#include "landlord/Planner.h"
#include "support/Registry.h"

#include <QDir>
#include <QTemporaryDir>

using namespace tenure;

/// Values files on disk: saving them, and telling one from another.
class ValuesFilesTest : public QObject
{
    Q_OBJECT

    QString write(const QString &name, const QString &text) const
    {
        const QString path = m_folder.filePath(name);
        return QDir().mkpath(QFileInfo(path).path()) && writeTextFile(path, text) ? path : QString();
    }

    static change::Plan planOf(const QString &path, const QString &before, const QString &after)
    {
        change::Plan plan;
        landlord::plan({{landlord::fileTarget(path), before, after}}, {}, plan);
        return plan;
    }

    static change::Run::State run(const change::Plan &plan)
    {
        Scope scope;
        change::Runner runner(scope);
        change::registerFileStep(runner);
        return QCoro::waitFor(runner.run(plan)).state;
    }

    static QString identity(const QString &path)
    {
        return landlord::identityOf(path, *landlord::Values::parse(*readTextFile(path)));
    }

    QTemporaryDir m_folder;

private slots:
    void mergesWhatChangedOnDisk()
    {
        const QString base = "tenants:\r\n  a:\r\n  b:\r\n  c:\r\n";
        const QString real = write("real.yaml", QChar(QChar::ByteOrderMark) + ("# theirs\r\n" + base));
        const QString link = m_folder.filePath("link.yaml");
        QVERIFY(QFile::link(real, link));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner));

        QCOMPARE(run(planOf(link, base, base + "  d:\r\n")), change::Run::State::Verified);
        QFile file(real);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "\xEF\xBB\xBF# theirs\r\n" + base.toUtf8() + "  d:\r\n");
        QVERIFY(QFileInfo(link).isSymLink());
        QVERIFY(!file.permissions().testFlag(QFile::ReadOther));
    }

    void refusesToOverwriteAClash()
    {
        const QString path = write("clash.yaml", "tenants:\n  theirs:\n");
        QCOMPARE(run(planOf(path, "tenants:\n  a:\n", "tenants:\n  mine:\n")), change::Run::State::Refused);
        QCOMPARE(*readTextFile(path), "tenants:\n  theirs:\n");
    }

    void blocksOnlyNewErrors()
    {
        const QString faulty = "tenants:\n  Old:\n";
        QVERIFY(!hasErrors(planOf("v.yaml", faulty, faulty + "  new:\n").problems));
        QVERIFY(hasErrors(planOf("v.yaml", faulty, faulty + "  New:\n").problems));
        QVERIFY(hasErrors(planOf("v.yaml", faulty, faulty + "[").problems));
    }

    void knowsAFileInEachClone()
    {
        write("one/.git/config", "[remote \"origin\"]\n\turl = git@git.example.edu:it/config.git\n");
        write("two/.git/config",
              "[core]\n\tbare = false\n[remote \"origin\"]\n\turl = https://me:pw@git.example.edu/it/config\n");
        QCOMPARE(identity(write("one/prod/v.yaml", "")), "git:git.example.edu/it/config/prod/v.yaml");
        QCOMPARE(identity(write("two/prod/v.yaml", "")), "git:git.example.edu/it/config/prod/v.yaml");
        QCOMPARE(identity(write("two/pprd/v.yaml", "")), "git:git.example.edu/it/config/pprd/v.yaml");
        QVERIFY(identity(write("a/v.yaml", "")) != identity(write("b/v.yaml", "")));
        QCOMPARE(identity(write("c/v.yaml", "tenure: {id: prod}")), "prod");
    }
};

TENURE_TEST(ValuesFilesTest)
#include "ValuesFilesTest.moc"
