#include "base/HostList.h"
#include "base/TextFile.h"
#include "support/Registry.h"

#include <QRandomGenerator>

using namespace tenure;

class HostListTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithSlurm_data()
    {
        QTest::addColumn<QStringList>("row");
        const auto table = readTextFile(test::sourcePath("tests/cases/slurm/hostlists.tsv"));
        VERIFY_OK(table);
        for (const QString &line : table->split('\n', Qt::SkipEmptyParts).sliced(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void agreesWithSlurm()
    {
        QFETCH(QStringList, row);
        const auto names = expandHostList(row[0]);
        QCOMPARE(names ? names->join(',') : "INVALID", row[1]);
        QCOMPARE(names ? foldHostList(*names) : "INVALID", row[2]);
    }

    void allowsASuffixWhenAsked()
    {
        QCOMPARE(*expandHostList(u"x1c0s[0-1]b0n0", HostSuffix::Allowed), QStringList({"x1c0s0b0n0", "x1c0s1b0n0"}));
    }

    void refusesAHugeList()
    {
        const auto names = expandHostList(u"a[1-60000]b[1-60000]c[1-60000]");
        QVERIFY(!names);
        VERIFY_CONTAINS(names.error().summary, "more than");
    }

    void foldingLosesNothing()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            QStringList names;
            for (int i = random.bounded(40); i > 0; --i) {
                const QString prefix = QStringList{"nid", "x1c0s2b0n", "uan"}[random.bounded(3)];
                names.append(prefix + QString::number(random.bounded(120)).rightJustified(random.bounded(4), '0'));
            }
            QStringList again = *expandHostList(foldHostList(names));
            again.sort();
            names.sort();
            QCOMPARE(again, names);
        }
    }
};

TENURE_TEST(HostListTest)
#include "HostListTest.moc"
