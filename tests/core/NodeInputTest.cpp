#include "hsm/NodeInput.h"
#include "support/Registry.h"

using namespace tenure;

class NodeInputTest : public QObject
{
    Q_OBJECT

    static hsm::Nodes machine()
    {
        QList<hsm::Node> nodes;
        for (int slot = 0; slot < 12; ++slot) {
            const Xname place{1000, 0, slot, 0, 0};
            nodes.append({.xname = place.text(), .place = place, .nid = slot + 1});
        }
        return hsm::Nodes(nodes);
    }

private slots:
    void namesTheSameNodes_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"x1000c0s1b0n0,x1000c0s2b0n0,x1000c0s10b0n0", "X1000C0S10B0N0 x01000c00s01b0n00;x1000c0s2b0n0",
              "nid000002\r\nnid000003\r\n\r\nnid000011\r\n", "NID2 | nid03\tnid11, nid11", "nid[000002-000003,000011]",
              "nid[2 - 3, 11]", "x1000c0s[1-2,10]b0n0", R"([ "x1000c0s1b0n0", "x1000c0s2b0n0", "nid11",])",
              "- nid2\n- 'nid3'\n- nid11", "\uFEFFnid[2-3] nid11"})
            QTest::newRow(text) << text;
    }

    void namesTheSameNodes()
    {
        QFETCH(QString, text);
        const auto xnames = hsm::requireNamedNodes(text, machine());
        VERIFY_OK(xnames);
        QCOMPARE(*xnames, QStringList({"x1000c0s1b0n0", "x1000c0s2b0n0", "x1000c0s10b0n0"}));
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "nid1 nid99 x9c0s0b0n0 login" << "nid99, x9c0s0b0n0, login";
        QTest::newRow("a slot") << "x1000c0s1" << "x1000c0s1";
        QTest::newRow("backwards") << "nid[4-1]" << "backwards";
        QTest::newRow("unclosed") << "nid[1-4" << "not closed";
        QTest::newRow("nothing") << " , " << "No node";
    }

    void saysWhatIsWrong()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(test::failureOf(hsm::requireNamedNodes(text, machine())), cause);
    }

    void refusesWhatHsmRefuses()
    {
        for (const QString text : {"x10000c0s0b0n0", "x1c8s0b0n0", "x1c0s0n0", "x1c0s0b0n-1", "x1c0s0b0n0p0", ""})
            QVERIFY2(!Xname::parse(text), qPrintable(text));
        QCOMPARE(Xname::parse(u" x9999c7s999b99n99 ")->text(), "x9999c7s999b99n99");
    }
};

TENURE_TEST(NodeInputTest)
#include "NodeInputTest.moc"
