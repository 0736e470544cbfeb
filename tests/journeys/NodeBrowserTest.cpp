#include "ui/nodes/NodeBrowser.h"
#include "Console.h"
#include "support/Tenants.h"
#include "ui/nodes/NodeMap.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QScrollBar>
#include <QTableView>

using namespace tenure;
using namespace tenure::test;

class NodeBrowserTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<Console> m_console;
    QTableView *m_table = nullptr;
    ui::NodeMap *m_map = nullptr;

    ui::NodeModel &model() { return *qobject_cast<ui::NodeModel *>(m_table->model()); }
    QPoint centreOf(const QString &xname) { return m_map->rectOf(model().nodes().indexOf(xname)).center(); }

    QStringList tableSelection()
    {
        NameSet xnames;
        for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
            xnames.insert(index.data().toString());
        return sorted(xnames);
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void init()
    {
        m_console = std::make_unique<Console>(m_sandbox, "nodes");
        m_table = m_console->find<QTableView>("Node table");
        m_map = m_console->find<ui::NodeMap>("Node map");
        EVENTUALLY(model().rowCount() > 500 && model().all().first().standing->hardware.sockets > 0 &&
                   !model().all().first().standing->tenant.isEmpty());
    }

    void cleanup() { m_console.reset(); }

    void filters_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("tenant") << "blue" << 32;
        QTest::newRow("hardware and place") << "A100 x1002c0" << 32;
        QTest::newRow("a slot, not its longer namesakes") << "x3000c0s1" << 1;
        QTest::newRow("without") << "x1003 -astro" << 112;
        QTest::newRow("list") << "nid[1-3], X1001C0S0B0N0" << 4;
        QTest::newRow("nothing") << "free blue" << 0;
    }

    void filters()
    {
        QFETCH(QString, text);
        QFETCH(int, count);
        const QAbstractItemModelTester tester(&model());
        QVERIFY(m_console->type("Filter nodes", text));
        QCOMPARE(model().rowCount(), count);
    }

    void theMapAndTheTableShareOneSelection()
    {
        QTest::mousePress(m_map->viewport(), Qt::LeftButton, {}, centreOf("x1000c0s0b0n0"));
        QTest::mouseMove(m_map->viewport(), centreOf("x1000c0s1b0n1"));
        QTest::mouseRelease(m_map->viewport(), Qt::LeftButton, {}, centreOf("x1000c0s1b0n1"));
        QCOMPARE(tableSelection(), QStringList({"x1000c0s0b0n0", "x1000c0s0b0n1", "x1000c0s1b0n0", "x1000c0s1b0n1"}));

        QVERIFY(m_console->clickRow("Node table", "x1000c0s2b0n0"));
        QTest::keyClick(m_map, Qt::Key_Right);
        QTest::keyClick(m_map, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(tableSelection(), QStringList({"x1000c0s3b0n0", "x1000c0s3b0n1"}));

        const int width = m_map->rectOf(0).width();
        QVERIFY(m_console->click("Zoom In"));
        QVERIFY(m_map->rectOf(0).width() > width);
    }

    void copiesAndPastesLists()
    {
        QApplication::clipboard()->setText("NID2; x1000c0s0b0n0\r\nnid999999");
        QVERIFY(m_console->command("Paste as Selection") && m_console->shows("HSM has no node named nid999999"));
        QVERIFY(m_console->command("Copy NID Host List"));
        QCOMPARE(QApplication::clipboard()->text(), "nid[000001-000002]");
        QVERIFY(m_console->command("Copy Xnames"));
        QCOMPARE(QApplication::clipboard()->text(), "x1000c0s0b0n0,x1000c0s0b0n1");
    }

    void saysWhyANodeCannotBeTaken()
    {
        QVERIFY(m_console->type("Filter nodes", "management") &&
                m_console->clickRow("Node table", model().index(0, 0).data().toString()));
        QVERIFY(m_console->shows("No tenant can have it: it is a management node"));
    }

    void followsChangesKeepingSelectionAndScroll()
    {
        QVERIFY(m_console->type("Filter nodes", "free") && m_console->clickRow("Node table", "x1003c2s0b0n0"));
        const int before = model().rowCount();
        const QString top = m_table->indexAt({2, 2}).data().toString();
        QVERIFY(createTenant(m_sandbox, "vcluster-late", {"user"}, "late", freeNodes(m_sandbox).first(3)));
        EVENTUALLY_EQUAL(model().rowCount(), before - 3);
        QCOMPARE(tableSelection(), QStringList{"x1003c2s0b0n0"});
        QCOMPARE(m_table->indexAt({2, 2}).data().toString(), top);
    }

    void marksItsDataStaleWhileHsmIsDown()
    {
        m_sandbox.setFaults({{"hsmDown", true}});
        QVERIFY(m_console->shows("This may be out of date. HSM is not working"));
        QVERIFY(model().rowCount() > 500);
        m_sandbox.setFaults({});
        EVENTUALLY(!m_console->text().contains("out of date"));
    }

    void describesAGroupAsCrayDoes()
    {
        const QString text = m_console->site().snapshot().hsm->groups[hsm::GroupId::group("red")].describe();
        VERIFY_CONTAINS(text, "label = \"red\"\ndescription = \"\"\nexclusiveGroup = \"tapms-exclusive-group-label\"\n"
                              "tags = [ \"vcluster-red\",]\n\n[members]\nids = [ \"x1000");
    }
};

TENURE_TEST(NodeBrowserTest)
#include "NodeBrowserTest.moc"
