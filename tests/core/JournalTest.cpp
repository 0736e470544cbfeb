#include "journal/Journal.h"
#include "base/Json.h"
#include "site/Secrets.h"
#include "support/Registry.h"

#include <QTemporaryDir>

using namespace tenure;
using namespace tenure::journal;

class JournalTest : public QObject
{
    Q_OBJECT

    static Record sample()
    {
        const change::Step step{"tapms.write", {{"name", "vcluster-blue"}}, "Update Tenant vcluster-blue",
                                "Why.",        {{"Tenant", "a\n", "b\n"}},  {"A loss."}};
        return {{.run = "r1",
                 .marks = "m1",
                 .isMarked = true,
                 .context = "site",
                 .who = "'); DROP TABLE changes;--",
                 .summary = "Edit vcluster-blue",
                 .started = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC()},
                {{{"tenant", "vcluster-blue", {}}, QJsonObject{{"a", 1}}, {}}},
                {{.step = step}},
                {{"key", "value"}}};
    }

    static void verifyHoldsSample(Journal &journal)
    {
        const auto record = journal.record(1);
        VERIFY_OK(record);
        QCOMPARE(record->edits, sample().edits);
        QCOMPARE(record->plainSteps(), sample().plainSteps());
        QCOMPARE(record->who, sample().who);
        QCOMPARE(record->started, sample().started);
        QCOMPARE(record->memory, sample().memory);
        QCOMPARE(record->state, Entry::State::Unfinished);
        QCOMPARE(record->steps[0].state, change::Progress::State::Failed);
        QCOMPARE(journal.findByEdits(sample().edits), 1);
        QCOMPARE(journal.drafts()->value("window"), sample().edits);
    }

private slots:
    void isSharedByProcessesAndKeepsSitesApart()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("tenure");
        const auto writer = Journal::open(folder, "one");
        const auto reader = Journal::open(folder, "one");
        VERIFY_OK(writer);
        const qint64 version = (*reader)->foreignVersion();
        QCOMPARE(*(*writer)->add(sample()), 1);
        QVERIFY((*writer)->putStep(1, 0, {.state = change::Progress::State::Failed}, sample().memory));
        QVERIFY((*writer)->setState(1, Entry::State::Unfinished, "Stopped."));
        QVERIFY((*writer)->saveDraft("window", sample().edits));

        verifyHoldsSample(**reader);
        QVERIFY((*reader)->foreignVersion() != version);
        QVERIFY((*Journal::open(folder, "two"))->entries()->isEmpty());
        for (const QString &path : {folder, folder + "/journal.sqlite"})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void opensEachReleasedFormat()
    {
        for (int version = 1; version <= Journal::formatVersion; ++version) {
            const QTemporaryDir folder;
            QVERIFY(QFile::copy(test::sourcePath(QString("tests/cases/journal/format-%1.sqlite").arg(version)),
                                folder.filePath("journal.sqlite")));
            const auto journal = Journal::open(folder.path(), "one");
            VERIFY_OK(journal);
            verifyHoldsSample(**journal);
        }
    }

    void leavesANewerOrBrokenFileAlone_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << 63 << "newer release"; // The last byte of SQLite's user_version.
        QTest::newRow("broken") << 0 << "not a database";
    }

    void leavesANewerOrBrokenFileAlone()
    {
        QFETCH(int, offset);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QVERIFY(Journal::open(folder.path(), "one"));
        QFile file(folder.filePath("journal.sqlite"));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.seek(offset) && file.putChar('x') &&
                file.reset());
        const QByteArray before = file.readAll();
        VERIFY_CONTAINS(test::failureOf(Journal::open(folder.path(), "one")), cause);
        QVERIFY(file.reset());
        QCOMPARE(file.readAll(), before);
    }

    void passwordsAreNotStoredAndComeBackFromTheSite()
    {
        const auto value = [](const QString &limit) {
            return QJsonObject{{"file", "StoragePass=s3cret\nLimit=" + limit + '\n'},
                               {"sssd", QJsonObject{{"sssdConf", "[sssd]\ns3cret"}}},
                               {"hooks", QJsonArray{QJsonObject{{"url", "https://hook:s3cret@example.org/"}}}}};
        };
        const Edit edit{{}, value("1"), value("2")};
        const Edit stored = site::withoutSecrets(QList{edit}).first();
        QVERIFY(!compactJson({{"edit", toJson({stored})}}).contains("s3cret"));
        QCOMPARE(site::withSecretsFrom(stored, edit.before), edit);
    }

    void aNewPasswordMustBeTypedAgain()
    {
        const Edit edit{{}, "StoragePass=old\n", "StoragePass=new\n"};
        const Edit stored = site::withoutSecrets(QList{edit}).first();
        QVERIFY(site::lacksSecret(site::withSecretsFrom(stored, edit.before).after));
        QVERIFY(site::lacksSecret(site::withSecretsFrom(reversed({stored}).first(), edit.after).after));
    }
};

TENURE_TEST(JournalTest)
#include "JournalTest.moc"
