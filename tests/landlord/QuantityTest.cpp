#include "base/Quantity.h"
#include "support/Registry.h"

using namespace tenure;

class QuantityTest : public QObject
{
    Q_OBJECT

    static Quantity of(const QString &text) { return Quantity::parse(text).value(); }

private slots:
    void refusesWhatKubernetesRefuses()
    {
        for (const QString &text :
             QStringList{"", "2GB", "2K", "2gi", "1 Gi", " 1", "1\n", "Gi", "1e", "1e1.5", "1e3Gi", "--1", "٣"})
            QVERIFY2(!Quantity::parse(text), qPrintable(text));
    }

    void comparesByAmount()
    {
        QVERIFY(of("1.5Gi") == of("1536Mi"));
        QVERIFY(of("0.5") == of("500m"));
        QVERIFY(of("1E3") == of("+1k"));
        QVERIFY(of("1E") == of("1e18"));
        QVERIFY(of("-0") == of("0."));
        QVERIFY(of("1G") < of("1Gi"));
        QVERIFY(of("-1.5") < of("-1"));
        QVERIFY(of("1e-99") == of("1n"));
    }

    void roundsUpAndSaturates()
    {
        QCOMPARE(of("1500m").units(), 2);
        QCOMPARE(of(".0001").thousandths(), 1);
        QCOMPARE(of("-2.5").thousandths(), -2500);
        QCOMPARE(of("7Ei").units(), qint64(7) << 60);
        QCOMPARE(of("1e999999999").units(), std::numeric_limits<qint64>::max());
        QCOMPARE(of("1E").thousandths(), std::numeric_limits<qint64>::max());
    }
};

TENURE_TEST(QuantityTest)
#include "QuantityTest.moc"
