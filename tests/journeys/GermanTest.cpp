#include "Console.h"
#include "Inspection.h"
#include "base/Language.h"
#include "support/Tenants.h"
#include "ui/shell/ModeButton.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>

using namespace tenure;
using namespace tenure::test;

class GermanTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QStringList sharedAccelerators(const QList<QAction *> &menu)
    {
        QStringList faults;
        QHash<QKeySequence, QString> taken;
        for (const QAction *action : menu) {
            if (const QKeySequence key = QKeySequence::mnemonic(action->text());
                action->isVisible() && !key.isEmpty()) {
                if (taken.contains(key))
                    faults.append(taken[key] + " and " + action->text());
                taken[key] = action->text();
            }
            if (action->menu())
                faults += sharedAccelerators(action->menu()->actions());
        }
        return faults;
    }

    static QStringList faultsOfPane(Console &console, const QString &name)
    {
        QStringList faults = sharedAccelerators(console.window().menuBar()->actions());
        const auto inspect = [&](const QString &tab) {
            QTest::qWait(60);
            faults += clippedTexts(&console.window());
            if (console.window().minimumSizeHint().width() > 1280)
                faults.append("Wider than the screen: " + name + u' ' + tab);
            console.screenshot("german-" + name + u'-' + tab);
        };
        inspect({});
        for (QTabBar *bar : console.window().siteView()->currentPane()->findChildren<QTabBar *>()) {
            for (int index = 1; bar->isVisible() && index < bar->count(); ++index) {
                bar->setCurrentIndex(index);
                inspect(bar->tabText(index));
            }
        }
        return faults;
    }

    static QStringList texts(const QJsonValue &objects, const char *key)
    {
        QStringList found;
        for (const QJsonValue &object : itemsOf(objects))
            found.append(object[key].toString());
        return found;
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.startWithPlantedFaults();
        VERIFY_OK(started);
        saveLanguage("de");
        installLanguage();
    }

    void theWindowSpeaksGermanAndHasRoomForIt()
    {
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "Abbrechen");
        Console console(m_sandbox, "tenants");
        QVERIFY(console.shows("Freie Knoten nach Art"));
        console.screenshot("german-overview");
        QVERIFY(console.clickRow("Mandantenliste", "vcluster-blue"));
        QVERIFY(console.shows("Knoten wählen"));
        QStringList faults;
        for (ui::ModeButton *mode : console.window().findChildren<ui::ModeButton *>()) {
            mode->click();
            faults += faultsOfPane(console, mode->text());
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aChangeMadeInGermanIsEnglishInJson()
    {
        const QStringList assign{"assign", "vcluster-blue", freeNodes(m_sandbox).last()};
        const Sandbox::Run planned = m_sandbox.tenurectl(assign + QStringList{"--dry-run", "-o", "json"});
        VERIFY_EXIT(planned, 0);
        const QJsonValue plan = outputOf(planned).value("plan");

        const Sandbox::Run applied = m_sandbox.tenurectl(assign + QStringList{"--yes"});
        VERIFY_EXIT(applied, 0);
        VERIFY_CONTAINS(applied.out, "Erledigt und verifiziert.");
        VERIFY_CONTAINS(m_sandbox.tenurectl({"history"}).out, "Zuweisen von 1 Knoten an vcluster-blue");
        VERIFY_CONTAINS(m_sandbox.tenurectl({"history", "1"}).out, "Tenant vcluster-blue aktualisieren");

        const QJsonObject change = outputOf(m_sandbox.tenurectl({"history", "1", "-o", "json"}));
        QCOMPARE(change["summary"].toString(), "Give vcluster-blue 1 node");
        QVERIFY(!texts(plan["steps"], "sentence").isEmpty());
        QCOMPARE(texts(change["steps"], "sentence"), texts(plan["steps"], "sentence"));
        VERIFY_CONTAINS(texts(change["steps"], "note").join('\n'), "Its status equals its spec");
        VERIFY_CONTAINS(change["who"].toString(), " as ");
    }
};

TENURE_TEST(GermanTest)
#include "GermanTest.moc"
