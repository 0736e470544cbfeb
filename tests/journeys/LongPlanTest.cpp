#include "Console.h"
#include "ui/widgets/DiffView.h"

#include <QScrollBar>

using namespace tenure;

/// A plan too long to be written in one turn.
class LongPlanTest : public QObject
{
    Q_OBJECT

    static QList<change::Step> manySteps(const QString &verb)
    {
        QList<change::Step> steps;
        for (int i = 1; i <= 500; ++i)
            steps.append({.sentence = verb + QString::number(i), .diffs = {{"file", "old\n", "new\n"}}});
        return steps;
    }

private slots:
    void comesWholeAndLeavesTheReaderInPlace()
    {
        ui::DiffView view("Plan");
        view.show();
        view.showSteps(manySteps("Write "), {"Boot them"});
        QVERIFY(view.toPlainText().startsWith("1\tWrite 1\n file\n- old\n+ new\n2\t"));
        QVERIFY(!view.toPlainText().contains("Write 500"));
        EVENTUALLY(view.toPlainText().endsWith("Boot them"));
        QCOMPARE(view.toPlainText().count("+ new"), 500);
        QCOMPARE(view.verticalScrollBar()->value(), 0);
        QVERIFY(view.textCursor().atStart() && !view.textCursor().hasSelection());

        const int middle = view.verticalScrollBar()->maximum() / 2;
        view.verticalScrollBar()->setValue(middle);
        view.showSteps(manySteps("Patch "), {"Boot them"});
        EVENTUALLY(view.toPlainText().endsWith("Boot them"));
        QVERIFY(!view.toPlainText().contains("Write"));
        QCOMPARE(view.verticalScrollBar()->value(), middle);
    }
};

TENURE_TEST(LongPlanTest)
#include "LongPlanTest.moc"
