#include "Frames.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace tenure::test {
namespace {

class PaintWatch : public QObject
{
    Q_OBJECT

public:
    explicit PaintWatch(QWidget *widget) { widget->installEventFilter(this); }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // An empty view gives way to a sentence.
        hasPainted = hasPainted || event->type() == QEvent::Paint || event->type() == QEvent::Hide;
        return false;
    }

    bool hasPainted = false;
};

} // namespace

double timeToPaint(const std::function<void()> &action, const std::function<bool()> &isShown)
{
    QTest::qWait(100);
    QTimer wake;
    wake.start(std::chrono::seconds(1));
    const QDeadlineTimer deadline(patience);
    return timeOf([&] {
        action();
        QCoreApplication::processEvents();
        while (!isShown()) {
            if (deadline.hasExpired())
                qFatal("The window did not show the result");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::sendPostedEvents();
    });
}

void reportFrames(const QString &work, QAbstractScrollArea *view, const std::function<void()> &action,
                  const std::function<void()> &reverse)
{
    const auto timed = [view](const std::function<void()> &each) {
        return [view, each] {
            PaintWatch watch(view->viewport());
            return timeToPaint(
                [&] {
                    watch.hasPainted = false;
                    each();
                },
                [&watch] { return watch.hasPainted; });
        };
    };
    report(work, std::ranges::max(mediansOf(5, {timed(action), timed(reverse)})), "ms", frameLimit);
}

void reportTyping(const QString &file, ui::CodeEditor *editor)
{
    QVERIFY(editor && editor->blockCount() >= 20'000);
    editor->goTo(10'000, 20);
    const auto type = [editor] { QTest::keyClick(editor, Qt::Key_Q); };
    const auto erase = [editor] { QTest::keyClick(editor, Qt::Key_Backspace); };
    reportFrames("A keystroke in " + file + " of 20,000 lines", editor, type, erase);
    const auto underline = [&] {
        QTest::qWait(1000);
        const qsizetype before = editor->extraSelections().size();
        const double time = timeToPaint(type, [=] { return editor->extraSelections().size() > before; });
        timeToPaint(erase, [=] { return editor->extraSelections().size() == before; });
        return time;
    };
    report("The same, until its error is underlined", mediansOf(5, {underline})[0], "ms", 100);
}

void reportScrolling(const QString &name, QAbstractScrollArea *view)
{
    QScrollBar *bar = view->verticalScrollBar();
    bar->setValue(0);
    if (bar->maximum() > 0)
        reportFrames(name + ": scroll", view, [bar] { bar->setValue(bar->maximum()); }, [bar] { bar->setValue(0); });
}

void reportList(Console &console, const QString &view, const QString &filter)
{
    auto *list = console.find<QAbstractItemView>(view);
    auto *field = console.find<QLineEdit>(filter);
    QVERIFY(list && field);
    reportFrames(
        view + ": filter", list, [field] { QTest::keyClick(field, Qt::Key_1); },
        [field] { QTest::keyClick(field, Qt::Key_Backspace); });
    for (QHeaderView *header : list->findChildren<QHeaderView *>()) {
        const auto sort = [header](int column) {
            return [header, column] { header->setSortIndicator(column, Qt::DescendingOrder); };
        };
        if (header->isVisible() && header->isSortIndicatorShown())
            reportFrames(view + ": sort", list, sort(2), sort(0));
    }
    reportScrolling(view, list);
}

} // namespace tenure::test

#include "Frames.moc"
