#include "Console.h"
#include "base/Language.h"
#include "base/TextFile.h"
#include "support/Tenants.h"
#include "ui/widgets/TableText.h"
#include "ui/widgets/Theme.h"

#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTreeView>

using namespace tenure;
using namespace tenure::test;

/// What people expect of any desktop program.
class DesktopTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static void locate(Console &console, const QString &text)
    {
        console.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(QApplication::focusWidget(), text);
        eventually([] {
            const auto *matches = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
            return matches && matches->currentIndex().flags().testFlag(Qt::ItemIsEnabled);
        });
        console.press(Qt::Key_Return);
    }

    static QString currentIn(Console &console, const QString &view)
    {
        return console.find<QAbstractItemView>(view)->currentIndex().siblingAtColumn(0).data().toString();
    }

    static QStringList childrenOf(Console &console, const QString &tenant)
    {
        return toStringList(console.draft().tenant(tenant).at("childnamespaces"));
    }

    static bool addChild(Console &console, const QString &name)
    {
        console.find("New child namespace")->setFocus();
        const bool typed = console.type("New child namespace", name);
        console.press(Qt::Key_Return);
        return typed;
    }

    /// Follows captions down from a view's context menu, and triggers the last.
    static bool chooseInContextMenu(QWidget *view, const QStringList &path)
    {
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {5, 5}, view->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(view, &key);
        for (const QString &caption : path) {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            const QList<QAction *> entries = menu ? menu->actions() : QList<QAction *>();
            const auto entry =
                std::ranges::find_if(entries, [&](QAction *each) { return each->text().remove(u'&') == caption; });
            if (entry == entries.end())
                return false;
            menu->setActiveAction(*entry);
            if (QApplication::activePopupWidget() == menu)
                QTest::keyClick(menu, Qt::Key_Return);
        }
        return true;
    }

    static bool beginApplying(Console &console, const QString &child)
    {
        return console.clickRow("Tenant list", "vcluster-astro") && addChild(console, child) &&
               !console.review().isEmpty() && console.click("Apply") &&
               eventually([&] { return console.site().runner().isBusy(); });
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
    }

    void cleanup()
    {
        m_sandbox.setFaults({});
        QSettings().clear();
    }

    void undoesAndRedoesAcrossPanes()
    {
        Console console(m_sandbox);
        const QStringList original = childrenOf(console, "vcluster-blue");
        QVERIFY(console.clickRow("Tenant list", "vcluster-blue") && addChild(console, "one") &&
                addChild(console, "two"));
        console.press(QKeySequence::Undo);
        QCOMPARE(childrenOf(console, "vcluster-blue"), original + QStringList{"one"});

        QVERIFY(console.showPane("Slurm") && console.clickRow("Slurm clusters", "blue"));
        auto *editor = console.find<QPlainTextEdit>("Slurm editor");
        EVENTUALLY(editor->toPlainText().contains("ClusterName=blue"));
        editor->setFocus();
        QTest::keyClicks(editor, "## ");
        QCOMPARE(console.draft().edits().size(), 2);
        QVERIFY(console.command("Undo Edit of blue"));
        QCOMPARE(console.draft().edits().size(), 1);
        QVERIFY(!editor->toPlainText().contains("## "));
        QVERIFY(console.command("Redo Edit of blue") && editor->toPlainText().contains("## "));

        QVERIFY(console.command("Discard All Changes") && console.click("Discard") && console.draft().isEmpty());
        QVERIFY(console.command("Undo Edit of blue, vcluster-blue"));
        QCOMPARE(console.draft().edits().size(), 2);
    }

    void undoKeepsWhatOthersChangedAndEndsWithApplying()
    {
        Console console(m_sandbox);
        QStringList children = childrenOf(console, "vcluster-climate");
        QVERIFY(console.clickRow("Tenant list", "vcluster-climate") && addChild(console, "a") &&
                addChild(console, "b"));
        children.append("theirs");
        const QJsonObject spec{{"childnamespaces", QJsonArray::fromStringList(children)}};
        QVERIFY(m_sandbox.api("PATCH", tenantPath(m_sandbox, "vcluster-climate"), {{"spec", spec}}).ok());
        EVENTUALLY(childrenOf(console, "vcluster-climate").contains("theirs"));
        console.press(QKeySequence::Undo);
        QCOMPARE(toSet(childrenOf(console, "vcluster-climate")), toSet(children + QStringList{"a"}));

        QVERIFY(console.reviewAndApply());
        console.press(QKeySequence::Undo);
        console.press(QKeySequence::Redo);
        QVERIFY(console.draft().isEmpty());
    }

    void locatesAnythingAndGoesBack()
    {
        Console console(m_sandbox);
        const QString node = m_sandbox.groupMembers("red").last();
        locate(console, "vcluster-red");
        QCOMPARE(currentIn(console, "Tenant list"), "vcluster-red");
        locate(console, "blue-user");
        EVENTUALLY_EQUAL(currentIn(console, "Namespace tree"), "vcluster-blue-user");
        locate(console, nidName(m_sandbox, node));
        EVENTUALLY_EQUAL(currentIn(console, "Node table"), node);
        locate(console, "root.research");
        EVENTUALLY_EQUAL(currentIn(console, "Queue tree"), "research");
        locate(console, "vcluster-ml");
        QCOMPARE(currentIn(console, "Tenant list"), "vcluster-ml");
        QVERIFY(console.find("Tenant list")->hasFocus());

        for (const char *view : {"Queue tree", "Node table", "Namespace tree"}) {
            console.press(QKeySequence::Back);
            QVERIFY(console.find(view));
        }
        console.press(QKeySequence::Back);
        QCOMPARE(currentIn(console, "Tenant list"), "vcluster-red");
        QVERIFY(console.click("Forward"));
        QCOMPARE(currentIn(console, "Namespace tree"), "vcluster-blue-user");

        locate(console, "theme dark");
        EVENTUALLY(ui::isDark());
        QVERIFY(console.command("Light") && !ui::isDark());
        locate(console, "new slurm");
        QVERIFY(eventually([&] { return console.front()->windowTitle() == "New Slurm Cluster"; }));
    }

    void leadsFromATenantToItsNewSlurmCluster()
    {
        Console console(m_sandbox);
        console.press(QKeySequence::New);
        QVERIFY(console.find("Name"));
        QTest::keyClicks(console.find("Name"), "x");
        QCOMPARE(console.find<QLineEdit>("Name")->text(), "vcluster-x");
        QVERIFY(console.click("Cancel") && console.clickRow("Tenant list", "vcluster-genomics"));

        for (QLabel *label : console.window().findChildren<QLabel *>()) {
            if (label->text().contains("Create one…"))
                label->setFocus(Qt::TabFocusReason);
        }
        console.press(Qt::Key_Tab);
        console.press(Qt::Key_Return);
        QVERIFY(console.shows("It runs in vcluster-genomics-slurm") && console.click("Add to Draft"));
        console.press(QKeySequence::Back);
        QVERIFY(console.shows("genomics · to be created"));
    }

    void noTwoMenuEntriesShareKeys()
    {
        Console console(m_sandbox);
        for (const ui::PaneInfo &pane : ui::panes()) {
            QVERIFY(console.showPane(pane.title));
            QMap<QKeySequence, QString> taken;
            for (const QAction *title : console.window().menuBar()->actions()) {
                QMetaObject::invokeMethod(title->menu(), "aboutToShow");
                QVERIFY(!title->menu()->isEmpty());
                for (const QAction *entry : title->menu()->actions()) {
                    // The keys of a page's commands work only while that page is shown.
                    const auto *owner = qobject_cast<QWidget *>(entry->parent());
                    const bool isOfHiddenPage =
                        owner && !owner->isVisible() && !qobject_cast<const QMenu *>(owner) && !entry->isEnabled();
                    if (entry->shortcut().isEmpty() || entry->shortcutContext() == Qt::WidgetShortcut || isOfHiddenPage)
                        continue;
                    QVERIFY2(!taken.contains(entry->shortcut()), qPrintable(entry->text()));
                    taken.insert(entry->shortcut(), entry->text());
                }
            }
        }
    }

    void copiesAndExportsTables()
    {
        Console console(m_sandbox, "namespaces");
        QVERIFY(console.clickRow("Namespace tree", "vcluster-red-user"));
        console.press(QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text().startsWith("vcluster-red-user\t"));
        console.press(Qt::CTRL | Qt::Key_F);
        QVERIFY(console.command("Paste"));
        VERIFY_CONTAINS(console.find<QLineEdit>("Filter namespaces")->text(), "vcluster-red-user");
        QVERIFY(console.type("Filter namespaces", "red"));
        auto *tree = console.find<QTreeView>("Namespace tree");
        EVENTUALLY(!ui::toCsv(ui::allCells(tree)).contains("blue"));

        tree->collapseAll();
        tree->setFocus();
        QVERIFY(console.command("Export Table as CSV"));
        auto *dialog = qobject_cast<QFileDialog *>(console.front());
        QVERIFY(dialog);
        const QTemporaryDir folder;
        dialog->findChild<QLineEdit *>()->setText(folder.filePath("tree"));
        QVERIFY(console.click("Save"));
        const auto csv = readTextFile(folder.filePath("tree.csv"));
        VERIFY_OK(csv);
        QVERIFY2(csv->startsWith("Namespace,Kind,Status,Parent\r\n"), qPrintable(*csv));
        VERIFY_CONTAINS(*csv, "\nvcluster-red-user,Subnamespace,,vcluster-red\r\n");
    }

    void exportsNoFormulas_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("tabbed");
        QTest::newRow("plain") << "a-b=c" << "a-b=c" << "a-b=c";
        QTest::newRow("equals") << "=1+1" << "'=1+1" << "'=1+1";
        QTest::newRow("plus") << "+1" << "'+1" << "'+1";
        QTest::newRow("minus") << "-1" << "'-1" << "'-1";
        QTest::newRow("at, after a blank") << " @A1" << "' @A1" << "'@A1";
        QTest::newRow("quoted") << "\"=1\"" << "\"'\"\"=1\"\"\"" << "'\"=1\"";
        QTest::newRow("semicolon") << "a;=1" << "\"a;'=1\"" << "a;'=1";
        QTest::newRow("second line") << "a,b\n=1" << "\"a,b\n'=1\"" << "a,b =1";
    }

    void exportsNoFormulas()
    {
        QFETCH(const QString, cell);
        QTEST(ui::toCsv({{cell}}).chopped(2), "csv");
        QTEST(ui::toTabbed({{cell}}), "tabbed");
    }

    void remembersLayoutAndColumns()
    {
        int width = 0;
        {
            Console first(m_sandbox);
            QVERIFY(first.showPane("Nodes") && first.shows("525 nodes"));
            auto *table = first.find<QAbstractItemView>("Node table");
            QHeaderView *header = ui::headerOf(table);
            const QPoint edge(header->sectionSize(0) - 1, 5);
            width = header->sectionSize(0) + 40;
            QTest::mousePress(header->viewport(), Qt::LeftButton, {}, edge);
            QTest::mouseMove(header->viewport(), edge + QPoint(40, 0));
            QTest::mouseRelease(header->viewport(), Qt::LeftButton, {}, edge + QPoint(40, 0));
            QVERIFY(chooseInContextMenu(table, {"Columns", "NID"}));
            QVERIFY(chooseInContextMenu(table, {"Sort By", "Tenant"}));
            first.press(Qt::ALT | Qt::Key_3);
            QVERIFY(first.window().close());
        }
        Console second(m_sandbox);
        QVERIFY(second.shows("525 nodes") && second.find<QAbstractButton>("Show History")->isChecked());
        const QHeaderView *header = ui::headerOf(second.find<QAbstractItemView>("Node table"));
        QCOMPARE(header->sectionSize(0), width);
        QVERIFY(header->isSectionHidden(1));
        QCOMPARE(header->sortIndicatorSection(), 2);
    }

    void opensWithOlderOrDamagedSettings()
    {
        const QVariantMap saved{{"theme", "dark"},
                                {"window/geometry", "?"},
                                {"window/pane", "gone"},
                                {"splitters/tenants", 7},
                                {"columns/tenants/sort", 99},
                                {"columns/tenants/width1", -5},
                                {"columns/tenants/hidden0", true}};
        for (const auto &[key, value] : saved.asKeyValueRange())
            QSettings().setValue(key, value);
        Console console(m_sandbox);
        QVERIFY(ui::isDark() && console.clickRow("Tenant list", "vcluster-red"));
        QCOMPARE(ui::headerOf(console.find<QAbstractItemView>("Tenant list"))->hiddenSectionCount(), 0);
        QCOMPARE(console.window().size(), QSize(1280, 800));
    }

    void savesTheLanguageForTheNextStart()
    {
        Console console(Console::optionsFor(m_sandbox));
        QVERIFY(console.command("Deutsch") && console.shows("when you next start Tenure"));
        QCOMPARE(savedLanguage(), "de");
    }

    void tellsOfAChangeThatEndsInTheBackground()
    {
        Console console(m_sandbox);
        m_sandbox.setFaults({{"tapmsPaused", true}});
        QVERIFY(beginApplying(console, "later"));
        QWidget other;
        other.show();
        other.activateWindow();
        EVENTUALLY(other.isActiveWindow());
        m_sandbox.setFaults({});
        EVENTUALLY_EQUAL(console.window().windowTitle(), "Change verified · sandbox");
        console.window().activateWindow();
        EVENTUALLY_EQUAL(console.window().windowTitle(), "sandbox");
    }

    void asksBeforeLosingTextThatIsNotDrafted()
    {
        Console console(m_sandbox);
        QVERIFY(console.clickRow("Tenant list", "vcluster-red") && console.showTab("YAML"));
        QTest::keyClicks(console.find("Tenant YAML"), "[");
        VERIFY_CONTAINS(console.answer("Cancel", [&console] { console.command("Disconnect"); }), "will be lost");
        QVERIFY(console.window().siteView());
    }

    void asksBeforeQuittingMidPlan()
    {
        Console console(m_sandbox);
        m_sandbox.setFaults({{"tapmsPaused", true}});
        QVERIFY(beginApplying(console, "last"));
        const auto quit = [&console] { console.command("Quit"); };
        VERIFY_CONTAINS(console.answer("Cancel", quit), "stops it half-way");
        QVERIFY(console.window().isVisible() && console.site().runner().isBusy());
        console.answer("Stop and Leave", quit);
        QVERIFY(!console.window().isVisible() && !console.window().siteView());
    }
};

TENURE_TEST(DesktopTest)
#include "DesktopTest.moc"
