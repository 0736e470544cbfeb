#include "Console.h"
#include "base/TextFile.h"
#include "slurm/LocalTarget.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/CodeGutter.h"
#include "ui/widgets/Theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTextBlock>
#include <QToolButton>
#include <QToolTip>
#include <QTreeWidget>

using namespace tenure;
using namespace tenure::test;

/// The editor, on files of this machine and with no cluster.
class SlurmEditorTest : public QObject
{
    Q_OBJECT

    static constexpr auto original = "ClusterName=blue\r\nSlurmctldHost=ctl # a\u00a0note\r\nNodeName=nid[01-04]\r\n"
                                     "PartitionName=workq Nodes=ALL Default=YES\r\n";

    std::optional<QTemporaryDir> m_folder;
    std::optional<Console> m_console;
    QPointer<ui::CodeEditor> m_editor;

    template <typename T>
    T *named(const QString &name)
    {
        const QList<T *> all =
            (m_editor ? m_editor->findChildren<T *>() : QList<T *>()) + m_console->window().findChildren<T *>();
        const auto found = std::ranges::find_if(
            all, [&name](T *each) { return each->accessibleName() == name || each->property("text") == name; });
        return found == all.end() ? nullptr : *found;
    }

    QString firstProblem()
    {
        const QTreeWidgetItem *item = named<QTreeWidget>("Problems in these files")->topLevelItem(0);
        return item ? item->text(0) : QString();
    }

    QString saved(const QString &name = "slurm.conf")
    {
        if (!m_console->draft().isEmpty() && (!m_console->click("Save") || !m_console->apply().startsWith("Done")))
            return {};
        const auto text = slurm::readConfigFile(m_folder->filePath(name));
        return text ? *text : QString();
    }

    void open(const QString &text)
    {
        QVERIFY(writeTextFile(m_folder->filePath("slurm.conf"), text));
        m_console->window().openFile({.targetKind = slurm::localTarget({}).kind}, m_folder->filePath("slurm.conf"));
        m_editor = m_console->find<ui::CodeEditor>("Local Slurm editor");
        EVENTUALLY(m_editor->hasFocus());
    }

    bool chooseFile(const QString &path, const QString &button)
    {
        const auto *dialog = qobject_cast<QFileDialog *>(m_console->front());
        if (dialog)
            dialog->findChild<QLineEdit *>()->setText(path);
        return dialog && m_console->click(button);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_console.emplace(site::ConnectOptions{.kubeconfig = m_folder->filePath("none")});
        open(original);
    }

    void cleanup() { m_console.reset(); }

    void underlinesATypoAndFixesIt()
    {
        press(Qt::Key_End, Qt::ControlModifier);
        m_editor->insertPlainText("SlurmdTimeOutt=30");
        QTest::keyClicks(m_editor, "0");
        EVENTUALLY_EQUAL(firstProblem(), "SlurmdTimeOutt: did you mean SlurmdTimeout?");
        QCOMPARE(m_editor->extraSelections().last().cursor.selectedText(), "SlurmdTimeOutt");
        EVENTUALLY_EQUAL(m_editor->findChild<ui::CodeGutter *>()->marks().value(5), '+');

        QTest::keyClick(m_editor, Qt::Key_Period, Qt::ControlModifier);
        EVENTUALLY(qobject_cast<QMenu *>(QApplication::activePopupWidget()));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        EVENTUALLY_EQUAL(firstProblem(), "");
        QCOMPARE(saved(), QString(original) + "SlurmdTimeout=300");
    }

    void completesAndExplains()
    {
        press(Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(m_editor, "schedulerty");
        for (int choice = 0; choice < 2; ++choice) {
            EVENTUALLY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        }
        QVERIFY(m_editor->text().endsWith("\r\nSchedulerType=sched/backfill"));

        m_editor->goTo(3, 12);
        const QPoint at = m_editor->cursorRect().center();
        QHelpEvent hover(QEvent::ToolTip, at, m_editor->mapToGlobal(at));
        QApplication::sendEvent(m_editor->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "4 nodes");
    }

    void highlightsKeysHostsAndComments()
    {
        const auto colourAt = [this](int line, int column) {
            for (const QTextLayout::FormatRange &range :
                 m_editor->document()->findBlockByNumber(line).layout()->formats()) {
                if (range.start <= column && column < range.start + range.length)
                    return range.format.foreground().color().name();
            }
            return QString();
        };
        const auto colours = [&] {
            return QSet<QString>{colourAt(1, 2), colourAt(1, 20), colourAt(2, 10), colourAt(2, 14), {}};
        };
        EVENTUALLY_EQUAL(colours().size(), 5);
        const QSet<QString> light = colours();
        ui::applyTheme(ui::Theme::Dark);
        EVENTUALLY(colours() != light);
        ui::applyTheme(ui::Theme::System);
    }

    void replacesCommentsAndUndoes()
    {
        press(Qt::Key_H, Qt::ControlModifier);
        QTest::keyClicks(named<QLineEdit>("Find"), "name");
        QTest::keyClicks(named<QLineEdit>("Replace with"), "Name name");
        QTest::mouseClick(named<QToolButton>("Replace All"), Qt::LeftButton);
        QCOMPARE(m_editor->text().count("Name name"), 3);
        press(Qt::Key_Escape);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->text(), original);

        press(Qt::Key_G, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "3");
        press(Qt::Key_Return);
        press(Qt::Key_Slash, Qt::ControlModifier);
        EVENTUALLY(firstProblem().startsWith("No node is defined"));
        press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(m_editor->text(), original);
    }

    void addsAFileAndMergesWithTheDisk()
    {
        QTest::keyClicks(m_editor, "# ");
        QVERIFY(m_console->command("Add cgroup.conf"));
        QVERIFY(writeTextFile(m_folder->filePath("slurm.conf"), QString(original) + "KillWait=5\r\n"));
        VERIFY_CONTAINS(saved("cgroup.conf"), "ConstrainCores=yes");
        QCOMPARE(saved(), "# " + QString(original) + "KillWait=5\r\n");
    }

    void importsRenamesAndExportsAFile()
    {
        const QTemporaryDir elsewhere;
        const QString text = "KillWait=5\r\n";
        QVERIFY(writeTextFile(elsewhere.filePath("extra.conf"), text));
        QVERIFY(m_console->command("Add File from Disk") && chooseFile(elsewhere.filePath("extra.conf"), "Open"));
        QCOMPARE(m_editor->text(), text);

        QVERIFY(m_console->command("Rename File") && m_console->type("New name", "slurm.conf"));
        QVERIFY(m_console->shows("There is a file slurm.conf already."));
        QVERIFY(m_console->type("New name", "limits.conf"));
        m_console->press(Qt::Key_Return);
        QVERIFY(m_console->command("Export File") && chooseFile(elsewhere.filePath("copy.conf"), "Save"));
        QCOMPARE(*readTextFile(elsewhere.filePath("copy.conf")), text);
        QCOMPARE(saved("limits.conf"), text);
        QVERIFY(!QFile::exists(m_folder->filePath("extra.conf")));
    }

    void savesOnlyThroughReviewAndCanUndoIt()
    {
        QTest::keyClicks(m_editor, "# ");
        m_console->press(QKeySequence::Save);
        QVERIFY(m_console->shows("Save " + m_folder->filePath("slurm.conf")) && m_console->click("Keep Editing"));
        QVERIFY(m_console->command("Read-only") && m_console->click("Save"));
        QVERIFY(m_console->shows("Read-only mode is on") && m_console->click("Keep Editing"));
        QCOMPARE(*readTextFile(m_folder->filePath("slurm.conf")), original);
        QVERIFY(m_console->command("Read-only"));
        QCOMPARE(saved(), "# " + QString(original));

        QVERIFY(m_console->click("Show History") && m_console->click("Undo Change"));
        VERIFY_CONTAINS(m_console->apply(), "Done");
        QCOMPARE(saved(), original);
    }

    void showsAByteOrderMarkAndSavesItsRemoval()
    {
        open(QChar(QChar::ByteOrderMark) + QString(original));
        EVENTUALLY(firstProblem().contains("byte order mark"));
        m_editor->goTo(1);
        press(Qt::Key_Delete);
        QCOMPARE(saved(), original);
    }

    void keepsMixedLineEndsAndTheByteOrderMark()
    {
        const QString odd = QChar(QChar::ByteOrderMark) + QString("a=1\r\nb=2\nc=3\r");
        m_editor->setText(odd);
        m_editor->goTo(2);
        QTest::keyClicks(m_editor, "#");
        QCOMPARE(m_editor->text(), QString(odd).replace("b=", "#b="));
    }
};

TENURE_TEST(SlurmEditorTest)
#include "SlurmEditorTest.moc"
