#include "Frames.h"
#include "Inputs.h"
#include "site/Doctor.h"
#include "site/NodeEdits.h"
#include "site/SlurmFindings.h"
#include "support/Tenants.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTabBar>
#include <QTextEdit>

using namespace tenure;
using namespace tenure::test;

/// Work in the window, on a loaded site.
class Panes : public SiteBenchmark
{
    Q_OBJECT

    static std::function<void()> press(QWidget *widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        return [=] { QTest::keyClick(widget, key, modifiers); };
    }

    static void reportZooming(Console &console, const QString &name)
    {
        auto *view = console.find<QAbstractScrollArea>(name);
        QVERIFY(view);
        const auto click = [&console](const QString &button) {
            return [found = console.find<QAbstractButton>(button)] { found->click(); };
        };
        reportFrames(name + ": zoom", view, click("Zoom In"), click("Zoom Out"));
        reportScrolling(name, view);
    }

    static void reportStepping(Console &console, const QString &name)
    {
        auto *list = console.find<QAbstractItemView>(name);
        press(list, Qt::Key_Home)();
        reportFrames(name + ": select the next", list, press(list, Qt::Key_Down), press(list, Qt::Key_Up));
    }

    /// What the window loads last is asked for three seconds after connecting.
    static void settle() { QTest::qWait(4500); }

private slots:
    void frames()
    {
        Console console(sandbox(), "tenants");
        settle();
        reportList(console, "Tenant list", "Filter tenants");
        reportStepping(console, "Tenant list");

        QVERIFY(console.showPane("Namespaces") && console.row("Namespace tree", "tenants").isValid());
        reportList(console, "Namespace tree", "Filter namespaces");
        reportStepping(console, "Namespace tree");
        QVERIFY(console.clickRow("Namespace tree", "tenants"));
        console.find<QTabBar>("Namespace views")->setCurrentIndex(2);
        reportZooming(console, "Subtree diagram");

        QVERIFY(console.showPane("Nodes") && console.row("Node table", "x1000c0s0b0n0").isValid());
        reportList(console, "Node table", "Filter nodes");
        auto *table = console.find<QAbstractItemView>("Node table");
        reportFrames("Node table: select all", table, press(table, Qt::Key_A, Qt::ControlModifier),
                     [table] { table->clearSelection(); });
        reportZooming(console, "Node map");

        auto *locator = console.find<QLineEdit>("Go to anything");
        const auto type = [locator] {
            locator->clear();
            return timeToPaint(press(locator, Qt::Key_7), [] { return QApplication::activePopupWidget(); });
        };
        report("Go to anything: a keystroke", mediansOf(5, {type})[0], "ms", frameLimit);
    }

    void doctor()
    {
        Console console(sandbox(), "tenants");
        settle();
        const site::Snapshot snapshot = console.site().snapshot();
        const auto examine = [&] { return timeOf([&] { site::examine(snapshot) + site::examineSlurm(snapshot); }); };
        report("Doctor over the loaded site", mediansOf(5, {examine})[0], "ms", workLimit);
    }

    void largeMove()
    {
        Console console(sandbox(), "nodes");
        settle();
        const site::Snapshot &snapshot = console.site().snapshot();
        QStringList xnames;
        for (const hsm::Node &node : snapshot.hsm->nodes.all()) {
            if (xnames.size() < 5000 && node.role == u"Compute" && snapshot.owners.contains(node.xname))
                xnames.append(node.xname);
        }
        const auto draft = [&] {
            console.draft().clear();
            QTest::qWait(1000);
            const auto assign = [&] {
                QVERIFY(site::assignNodes(console.draft(), snapshot.tenants->lastKey(), xnames));
            };
            return timeToPaint(assign, [] { return true; });
        };
        const auto review = [&] {
            QTest::qWait(1000);
            const double time = timeToPaint([&] { console.command("Review Changes"); },
                                            [] {
                                                const QWidget *dialog = QApplication::activeModalWidget();
                                                const auto *plan = dialog ? dialog->findChild<QTextEdit *>() : nullptr;
                                                return plan && plan->isVisible() && !plan->document()->isEmpty();
                                            });
            QApplication::activeModalWidget()->close();
            return time;
        };
        NameSet owners;
        for (const QString &xname : std::as_const(xnames))
            owners.insert(snapshot.owners.value(xname));
        const QList<double> times = mediansOf(3, {draft, review});
        report(QString("Draft a move of %1 nodes from %2 tenants").arg(xnames.size()).arg(owners.size()), times[0],
               "ms");
        report("Plan and show that move", times[1], "ms", workLimit);
    }

    /// Needs the sandbox's Slurm clusters.
    void clusterFile()
    {
        Console console(sandbox(), "slurm");
        QVERIFY(console.clickRow("Slurm clusters", "ml"));
        settle();
        auto *editor = console.find<ui::CodeEditor>("Slurm editor");
        editor->selectAll();
        editor->insertPlainText(slurmConfiguration(20'000).replace("nid", "big").replace("=large", "=ml"));
        settle();
        reportTyping("a cluster's `slurm.conf`", editor);
    }

    /// Needs a server that takes writes.
    void changeUntilPainted()
    {
        Console console(sandbox(), "namespaces");
        settle();
        const QAbstractItemModel *model = console.find<QAbstractItemView>("Namespace tree")->model();
        QStringList paths;
        const auto create = [&] {
            const int before = model->rowCount();
            const QString name = "vcluster-a" + QString::number(QDateTime::currentMSecsSinceEpoch());
            const QJsonObject object{{"metadata", QJsonObject{{"name", name}}}};
            paths.append("/api/v1/namespaces/" + name);
            return timeToPaint([&] { sandbox().kube().create({"v1", "namespaces"}, object); },
                               [&] { return model->rowCount() > before; });
        };
        report("A write to the server, until painted", mediansOf(7, {create})[0], "ms", 100);
        for (const QString &path : std::as_const(paths))
            QVERIFY(sandbox().api("DELETE", path).ok());
    }
};

TENURE_TEST(Panes)
#include "Panes.moc"
