#include "Console.h"
#include "Inspection.h"
#include "base/Language.h"
#include "base/Tr.h"
#include "site/NodeEdits.h"
#include "support/Tenants.h"
#include "ui/nodes/NodeMap.h"
#include "ui/shell/ModeButton.h"
#include "ui/widgets/EmptyState.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabBar>

using namespace tenure;
using namespace tenure::test;

/// Goes through every pane, tab and dialog, whatever they are, and inspects each.
class AccessibilityTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QTemporaryDir m_folder;
    QStringList m_faults;
    QSet<QString> m_opened; ///< The captions of the commands and buttons that have been tried.
    int m_screens = 0;
    int m_dialogs = 0;

    void inspect(Console &console, QWidget *window, const QString &name)
    {
        eventually([&] {
            return std::ranges::none_of(window->findChildren<ui::EmptyState *>(), [](const ui::EmptyState *state) {
                return state->isVisible() && state->message().section(u'\n', 0, 0).endsWith(u'…');
            });
        });
        // Pages fill in from other threads.
        QTest::qWait(60);
        m_faults += unnamedControls(window) + controlsWithoutKeyboard(window) + clippedTexts(window);
        if (window->width() > 1280 || window->height() > 800)
            m_faults.append("Larger than the screen: " + name);
        static const QRegularExpression odd("\\W+");
        console.screenshot(
            (installedLanguage() + "-%1-%2").arg(++m_screens, 2, 10, QChar(u'0')).arg(QString(name).replace(odd, "-")),
            window);
    }

    /// Inspects each tab of each tab bar under `root`, and the dialogs that their buttons open.
    void tour(Console &console, QWidget *root, const QString &name, const QList<QTabBar *> &chosen = {})
    {
        QList<QTabBar *> bars = root->findChildren<QTabBar *>();
        bars.removeIf([&](QTabBar *bar) { return !bar->isVisible() || chosen.contains(bar); });
        if (bars.isEmpty()) {
            inspect(console, root->window(), name);
            for (const QPointer<QAbstractButton> &button : buttonsIn(root)) {
                if (button && button->isVisible() && button->isEnabled())
                    tryDialog(console, button->text(), [button] { button->click(); });
            }
            return;
        }
        QTabBar *bar = bars.first();
        for (int index = 0; index < bar->count(); ++index) {
            if (!bar->isTabVisible(index))
                continue;
            bar->setCurrentIndex(index);
            tour(console, root, name + u' ' + bar->tabText(index), chosen + QList{bar});
        }
        bar->setCurrentIndex(0);
    }

    static QList<QPointer<QAbstractButton>> buttonsIn(const QWidget *root)
    {
        const QList<QAbstractButton *> buttons = root->findChildren<QAbstractButton *>();
        return {buttons.begin(), buttons.end()};
    }

    /// A caption that ends in an ellipsis opens a dialog, which may block until it is closed.
    void tryDialog(Console &console, const QString &caption, const std::function<void()> &open)
    {
        if (!caption.endsWith(u'…') || m_opened.contains(caption))
            return;
        m_opened.insert(caption);
        const auto shownDialogs = [] {
            QList<QWidget *> windows = QApplication::topLevelWidgets();
            windows.removeIf([](QWidget *window) { return !qobject_cast<QDialog *>(window) || !window->isVisible(); });
            return windows;
        };
        bool hasLooked = false;
        QTimer::singleShot(0, this, [&, before = shownDialogs()] {
            for (QWidget *dialog : shownDialogs()) {
                if (before.contains(dialog))
                    continue;
                ++m_dialogs;
                if (!qobject_cast<QFileDialog *>(dialog))
                    tour(console, dialog, QString(caption).remove(u'&'));
                dialog->close();
            }
            hasLooked = true;
        });
        open();
        eventually([&] { return hasLooked; });
    }

    void tryCommands(Console &console, const QList<QAction *> &commands)
    {
        for (QAction *command : commands) {
            if (command->isEnabled())
                tryDialog(console, command->text(), [command] { command->trigger(); });
        }
    }

    void tourPane(Console &console, const QString &name)
    {
        ui::Pane *pane = console.window().siteView()->currentPane();
        inspect(console, &console.window(), name);
        pane->setFocus();
        if (auto *view = qobject_cast<QAbstractItemView *>(pane->focusWidget()); view && view->isVisible()) {
            QTest::keyClick(view, Qt::Key_Down);
            QTest::keyClick(view, Qt::Key_Down);
            QTest::qWait(60);
        }
        tour(console, pane, name);
        tryCommands(console, pane->commands());
    }

    void tourFile(Console &console, const QString &system, const QString &source)
    {
        const QString path = m_folder.filePath(QFileInfo(source).fileName());
        QFile::copy(sourcePath(source), path);
        console.window().openFile({.targetKind = change::localFileTarget(system, path).kind}, path);
        tourPane(console, QFileInfo(path).fileName());
    }

protected:
    /// A widget that is shown before it has a parent flashes up as a window, and takes the focus.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *widget = event->type() == QEvent::Show ? qobject_cast<QWidget *>(watched) : nullptr;
        if (widget && widget->windowType() == Qt::Window && !qobject_cast<const QMainWindow *>(widget))
            m_faults.append(
                QString("Stray window: %1 “%2”").arg(widget->metaObject()->className(), widget->accessibleName()));
        return false;
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.startWithPlantedFaults();
        VERIFY_OK(started);
        qApp->installEventFilter(this);
    }

    void cleanup() { installLanguage(sourceLanguage); }

    void everyScreenHasNamesKeysAndRoom_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyScreenHasNamesKeysAndRoom()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        m_faults.clear();
        // It leads to a dialog of the Slurm pane, which may open only later, and is toured there.
        m_opened = {Tr::tr("Create Its Slurm Cluster…")};
        m_screens = m_dialogs = 0;
        {
            Console start(Console::optionsFor(m_sandbox));
            inspect(start, &start.window(), "start");
        }
        Console console(m_sandbox);
        for (ui::ModeButton *mode : console.window().findChildren<ui::ModeButton *>()) {
            console.window().activateWindow();
            EVENTUALLY(QApplication::activeWindow() == &console.window());
            mode->click();
            tourPane(console, mode->text());
        }
        tourFile(console, "slurm", "tests/cases/slurm/cpus-mismatch/slurm.conf");
        tourFile(console, "landlord", "tests/landlord/values.yaml");

        QVERIFY(site::assignNodes(console.draft(), "vcluster-blue", m_sandbox.groupMembers("red").first(2)));
        for (const QAction *menu : console.window().menuBar()->actions())
            tryCommands(console, menu->menu()->actions());
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            console.press(Qt::ALT | key);
            inspect(console, &console.window(), "panel");
        }

        for (const char *name : {"Namespace tree", "Tenant list", "Node table", "Slurm editor", "Problems"}) {
            const QStringList bearers = bearersOf(&console.window(), Tr::tr(name));
            if (bearers.size() != 1)
                m_faults.append(QString("“%1” names: %2").arg(name, bearers.join(", ")));
        }
        m_faults.removeDuplicates();
        for (const QString &fault : std::as_const(m_faults))
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(m_faults.size(), 0);
        QVERIFY(m_screens > 45 && m_dialogs > 15);
    }

    void movesNodesWithTheKeyboardAlone()
    {
        Console console(m_sandbox, "tenants");
        console.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(console.shows("525 nodes"));
        console.press(Qt::CTRL | Qt::Key_F);
        QTest::keyClicks(QApplication::focusWidget(), "free x1003");
        auto *map = console.find<ui::NodeMap>("Node map");
        for (int presses = 0; presses < 10 && !map->hasFocus(); ++presses)
            console.press(Qt::Key_Tab);
        QVERIFY(map->hasFocus());

        console.press(Qt::Key_End);
        const QString last = map->accessibleDescription().section(u' ', 0, 0).section(u'\n', 0, 0);
        QVERIFY2(last.startsWith("x1003"), qPrintable(last));
        console.press(Qt::CTRL | Qt::Key_Home);
        console.press(Qt::Key_Space);
        QVERIFY(console.shows("2 selected"));

        console.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(QApplication::focusWidget(), "assign astro");
        console.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(console.draft().tenantSpec("vcluster-astro")->xnames().size(), 18);
        QVERIFY(console.draft().tenantSpec("vcluster-astro")->xnames().contains(last));
    }
};

TENURE_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
