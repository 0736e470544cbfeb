#include "change/Runner.h"
#include "change/Restoring.h"
#include "change/Script.h"
#include "support/Registry.h"

#include <QProcess>

using namespace tenure;
using namespace tenure::change;

/// A system whose steps switch flags on. `faults` are what the next writes give.
struct Switchboard {
    struct Fault {
        Error::Kind kind;
        bool lands = false;
    };

    Switchboard()
    {
        runner.setHandler("switch", {.observe = std::bind_front(&Switchboard::observe, this),
                                     .perform = std::bind_front(&Switchboard::perform, this)});
        runner.setHandler("await", {.observe = std::bind_front(&Switchboard::observe, this)});
    }
    ~Switchboard() { scope.close(); }
    Q_DISABLE_COPY_MOVE(Switchboard)

    Task<Result<Observation>> observe(Context &context)
    {
        const QString name = context.text("name");
        if (name == "clash")
            co_return Error(Error::Kind::Conflict, "Clash.");
        if (on.contains(name))
            co_return Observation::done();
        co_return name == "never" ? Observation::waiting("Still off.") : Observation::toDo();
    }

    Task<Status> perform(Context &context)
    {
        const std::optional<Fault> fault = faults.isEmpty() ? std::nullopt : std::optional(faults.takeFirst());
        if (!fault || fault->lands)
            on.append(context.text("name"));
        co_return fault ? Status(Error(fault->kind, "Fault.")) : Ok();
    }

    static Step step(const QString &name, const QList<Step> &onFailure = {})
    {
        return {.kind = name == "never" ? "await" : "switch",
                .arguments = {{"name", name}},
                .sentence = name,
                .onFailure = onFailure};
    }

    Run run(const QList<Step> &steps) { return QCoro::waitFor(runner.run({.steps = steps})); }

    QStringList on;
    QList<Fault> faults;
    Scope scope;
    Runner runner{scope};
};

class RunnerTest : public QObject
{
    Q_OBJECT

    static Step step(const QString &name, const QList<Step> &onFailure = {})
    {
        return Switchboard::step(name, onFailure);
    }

private slots:
    void performsOnlyWhatIsNotDone()
    {
        Switchboard board;
        board.on = {"b"};
        QCOMPARE(board.run({step("a"), step("b"), step("c")}).state, Run::State::Verified);
        QCOMPARE(board.on, QStringList({"b", "a", "c"}));
    }

    void writesNothingWhileReadOnly()
    {
        Switchboard board;
        board.runner.setReadOnly(true);
        QCOMPARE(board.run({step("a")}).state, Run::State::Refused);
        QVERIFY(board.on.isEmpty());
    }

    void triesAgainAfterAStaleVersionOrAFaultOfTheServer()
    {
        Switchboard board;
        board.faults = {{Error::Kind::Outdated}, {Error::Kind::Unreachable}};
        QCOMPARE(board.run({step("a")}).state, Run::State::Verified);
        QCOMPARE(board.on, QStringList{"a"});
    }

    void doesNotRepeatAWriteWhoseReplyWasLost()
    {
        Switchboard board;
        board.faults = {{Error::Kind::Unreachable, true}};
        QCOMPARE(board.run({step("a")}).state, Run::State::Verified);
        QCOMPARE(board.on, QStringList{"a"});
    }

    void aRefusalOfTheFirstWriteChangesNothing()
    {
        Switchboard board;
        board.faults = {{Error::Kind::Refused}};
        const Run run = board.run({step("a", {step("repair")}), step("b")});
        QCOMPARE(run.state, Run::State::Refused);
        QCOMPARE(run.steps[1].state, Progress::State::Skipped);
        QVERIFY(board.on.isEmpty());
    }

    void recoversFromALaterFailure()
    {
        Switchboard board;
        const Run run = board.run({step("a"), step("clash", {step("repair")}), step("b")});
        QCOMPARE(run.state, Run::State::Unfinished);
        QCOMPARE(board.on, QStringList({"a", "repair"}));
        QVERIFY(!run.isResumable());
    }

    void isRestoredOnlyIfEveryWriteIsTakenBack()
    {
        const Step failing = step("clash", takingBack({step("repair")}, {step("a")}));
        Step lossy = step("a");
        lossy.losses = {"Jobs end."};
        QVERIFY(isRestored(Switchboard().run({step("a"), failing, step("b")})));
        QVERIFY(!isRestored(Switchboard().run({step("b"), step("a"), failing})));
        QVERIFY(!isRestored(Switchboard().run({lossy, failing})));
        QVERIFY(!isRestored(Switchboard().run({step("a"), step("clash", {step("repair")})})));
        QVERIFY(!isRestored(Switchboard().run({step("a"), step("clash", takingBack({step("clash")}, {step("a")}))})));
    }

    void stopsWithoutRecoveryOnATimeOut()
    {
        Switchboard board;
        board.runner.setTimeout(std::chrono::seconds(1));
        const Run run = board.run({step("a"), step("never", {step("repair")})});
        QCOMPARE(run.error.kind, Error::Kind::TimedOut);
        VERIFY_CONTAINS(run.error.text(), "Still off.");
        QCOMPARE(board.on, QStringList{"a"});
        QVERIFY(run.isResumable());
    }

    void endsWhenItsScopeCloses()
    {
        Switchboard board;
        auto running = board.runner.run({.steps = {step("never")}});
        QVERIFY(!running.isReady());
        board.scope.close();
        QVERIFY(running.isReady());
    }

    void quotesWordsForTheShell()
    {
        const QStringList words{"a b", "it's", "$(false)", "`x`;*", "", "two\nlines", "a\"\\b"};
        QProcess shell;
        shell.start("sh", {"-c", shellLine(QStringList{"printf", "%s|"} + words)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAllStandardOutput()), words.join('|') + '|');
    }
};

TENURE_TEST(RunnerTest)
#include "RunnerTest.moc"
