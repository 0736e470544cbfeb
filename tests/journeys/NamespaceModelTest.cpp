#include "support/Registry.h"
#include "ui/namespaces/NamespaceTree.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>

using namespace tenure;

class NamespaceModelTest : public QObject
{
    Q_OBJECT

    static ui::NamespaceRows rowsWithParents(const QMap<QString, QString> &parents)
    {
        ui::NamespaceRows rows{{QString(), {}}};
        for (auto it = parents.begin(); it != parents.end(); ++it) {
            rows[it.key()].name = it.key();
            rows[it.key()].parent = it.value();
            rows[it.value()].children.append(it.key());
        }
        return rows;
    }

    static void collectParents(const ui::NamespaceModel &model, const QModelIndex &parent,
                               QMap<QString, QString> &parents)
    {
        QStringList names;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            names.append(model.index(row, 0, parent).data().toString());
            parents.insert(names.last(), parent.data().toString());
            collectParents(model, model.index(row, 0, parent), parents);
        }
        QVERIFY(std::ranges::is_sorted(names));
    }

private slots:
    void followsAnyChangeRowByRow()
    {
        ui::NamespaceModel model({}, nullptr);
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        QRandomGenerator random(5); // NOLINT(cert-msc51-cpp)
        QStringList names = QString("a b c d e f g h i j").split(u' ');
        QHash<QString, QPersistentModelIndex> held;
        for (int round = 0; round < 150; ++round) {
            std::shuffle(names.begin(), names.end(), random);
            QMap<QString, QString> parents;
            for (int i = 0, count = random.bounded(11); i < count; ++i)
                parents.insert(names.at(i), names.value(random.bounded(-1, i)));
            const ui::NamespaceRows rows = rowsWithParents(parents);
            model.setRows(rows, toSet(rows.keys()));

            QMap<QString, QString> shown;
            collectParents(model, {}, shown);
            QCOMPARE(shown, parents);
            for (const QString &name : std::as_const(names)) {
                if (held[name].isValid())
                    QCOMPARE(held[name].data().toString(), name);
                held[name] = model.indexOf(name);
            }
        }
        QVERIFY(resets.isEmpty());
    }

    void keepsSelectionExpansionAndScroll()
    {
        QMap<QString, QString> parents{{"top", {}}};
        const auto addTenants = [&parents](int first, int last) {
            for (int i = first; i <= last; ++i) {
                parents.insert(QString("t%1").arg(i), "top");
                parents.insert(QString("t%1-user").arg(i), QString("t%1").arg(i));
            }
        };
        addTenants(500, 699);
        ui::NamespaceTree tree({});
        const auto setRows = [&](const ui::NamespaceFilter &filter) {
            const ui::NamespaceRows rows = rowsWithParents(parents);
            tree.setRows(rows, filter.applyTo(rows), filter);
        };
        tree.show();
        setRows({});
        QVERIFY(tree.select("t601"));
        const QPersistentModelIndex collapsed = tree.currentIndex();
        tree.collapse(collapsed);
        QVERIFY(tree.select("t600-user"));
        tree.verticalScrollBar()->setValue(100);
        const QString top = tree.indexAt({}).data().toString();

        addTenants(100, 120);
        parents.remove("t500-user");
        parents.insert("t601-more", "t601");
        setRows({});
        QCOMPARE(tree.currentRow().name, "t600-user");
        QCOMPARE(tree.indexAt({}).data().toString(), top);
        QVERIFY(!tree.isExpanded(collapsed));

        setRows({{"601-MORE"}});
        QCOMPARE(tree.currentRow().name, "t601-more");
        QCOMPARE(tree.model()->rowCount(tree.model()->index(0, 0)), 1);
    }
};

TENURE_TEST(NamespaceModelTest)
#include "NamespaceModelTest.moc"
