#include "Apply.h"

#include "base/Assign.h"
#include "base/TextDiff.h"
#include "base/Tr.h"
#include "change/Restoring.h"
#include "journal/StepStates.h"
#include "site/Recovery.h"

#include <iostream>

namespace tenure::cli {
namespace {

QString planText(const change::Plan &plan, const QString &context)
{
    QString text = Tr::tr("Plan for %1: %2").arg(context, plan.summary) + "\n\n";
    const auto addDetail = [&text](const QString &line) { text += "    " + line + u'\n'; };
    int number = 0;
    for (const change::Step &step : plan.steps) {
        text += QString::number(++number).rightJustified(2) + ". " + step.sentence + u'\n';
        if (!step.reason.isEmpty())
            addDetail(step.reason);
        for (const QString &loss : step.losses)
            addDetail(Tr::tr("LOSS: %1").arg(loss));
        for (const change::Diff &diff : step.diffs) {
            addDetail("--- " + diff.title);
            for (const DiffLine &line : diffLines(diff.before, diff.after))
                addDetail(unifiedLine(line).remove(u'\r'));
        }
        if (!step.onFailure.isEmpty())
            addDetail(change::recoveryText(step));
    }
    return text + u'\n';
}

QString answerTo(const Invocation &invocation, const QString &question)
{
    invocation.say(question + u' ');
    std::string line;
    if (!std::getline(std::cin, line))
        invocation.say("\n");
    return QString::fromStdString(line).trimmed();
}

Status obtainConsent(Invocation &invocation, const change::Plan &plan)
{
    if (Status admitted = invocation.site().runner().admit(plan); !admitted)
        return admitted;
    if (!plan.losses().isEmpty() && !invocation.options().isSet("allow-loss")) {
        return Error(Error::Kind::Refused,
                     Tr::tr("The plan destroys data, ends jobs or powers nodes off, so nothing was changed."),
                     Tr::tr("Add --allow-loss to accept that."));
    }
    if (invocation.options().isSet("yes"))
        return Ok();
    const Error declined(Error::Kind::Refused, Tr::tr("The plan was not confirmed, so nothing was changed."),
                         Tr::tr("Add --yes to skip the question."));
    for (const QString &name : plan.confirmations) {
        if (answerTo(invocation, Tr::tr("Type %1 to confirm:").arg(name)) != name)
            return declined;
    }
    const QString answer = answerTo(invocation, Tr::tr("Apply this plan? [y/N]")).toLower();
    const QString yes = Tr::tr("yes");
    return QStringList{"y", "yes", yes, yes.first(1)}.contains(answer) ? Status(Ok()) : declined;
}

/// Prints each step as it starts, what it waits for, and how it ends.
void followRun(Invocation &invocation, const QObject &context)
{
    const change::Runner &runner = invocation.site().runner();
    QObject::connect(
        &runner, &change::Runner::progressed, &context,
        [&invocation, &runner, announced = -1, lastNote = QString()](int index) mutable {
            using enum change::Progress::State;
            const change::Progress &progress = runner.current().steps[index];
            const auto &[step, isRecovery, state, note, log, took, writes] = progress;
            if (state == Skipped)
                return;
            if (assignIfDifferent(announced, index)) {
                const QString count = QString("%1/%2").arg(index + 1).arg(runner.current().plan.steps.size());
                invocation.say(u'[' + (isRecovery ? Tr::tr("recovery") : count) + "] " + step.sentence + u'\n');
            }
            if (state == Failed && !log.isEmpty())
                invocation.say("    | " + log.trimmed().replace(u'\n', "\n    | ") + u'\n');
            if (state != Failed && !note.isEmpty() && assignIfDifferent(lastNote, note))
                invocation.say("    " + note + u'\n');
            if (state != Running) {
                const QString outcome = state == Done ? Tr::tr("done in %1 s") : Tr::tr("failed after %1 s");
                invocation.say("    " + outcome.arg(double(took.count()) / 1000, 0, 'f', 1) + u'\n');
            }
        });
}

} // namespace

QJsonArray progressJson(const QList<change::Progress> &steps)
{
    QJsonArray json;
    for (const change::Progress &progress : steps) {
        json.append(QJsonObject{{"sentence", progress.step.sentence},
                                {"state", journal::stepStateNames().at(int(progress.state))},
                                {"note", progress.note},
                                {"kind", progress.step.kind},
                                {"writes", progress.writes},
                                {"recovery", progress.isRecovery},
                                {"milliseconds", qint64(progress.took.count())}});
    }
    return json;
}

QString exportText(Invocation &invocation, const journal::Record &change)
{
    return invocation.wantsScript() ? site::scriptOf(change, invocation.site().runner()) : site::markdownOf(change);
}

Task<Exit> applyDraft(Invocation &invocation, std::function<void(Problems &)> locate)
{
    const QCommandLineParser &options = invocation.options();
    site::Site &site = invocation.site();
    const site::PlanOptions planOptions{options.isSet("end-jobs")};
    change::Plan plan = co_await site.plan(invocation.draft().edits(), planOptions);
    if (locate)
        locate(plan.problems);

    QJsonObject json{{"state", "refused"}, {"problems", problemsJson(plan.problems)}};
    if (hasErrors(plan.problems)) {
        const bool outOfReach = std::ranges::any_of(plan.problems, [](const Problem &problem) {
            return problem.code == u"site.unavailable" || problem.code == u"site.forbidden";
        });
        invocation.say(problemsText(plan.problems));
        const Error error(outOfReach ? Error::Kind::Unreachable : Error::Kind::Refused, Tr::tr("Nothing was changed."));
        co_return invocation.fail(error, json);
    }
    json["plan"] = plan.toJson();
    if (plan.steps.isEmpty()) {
        json["state"] = "unchanged";
        co_return invocation.tell(json, Tr::tr("Nothing to change.") + u'\n');
    }
    if (invocation.wantsExport()) {
        invocation.say(problemsText(plan.problems));
        co_return invocation.print(json, exportText(invocation, site::asRecord(plan, site.connection())));
    }
    invocation.say(planText(plan, site.connection().context) + problemsText(plan.problems));
    if (options.isSet("dry-run")) {
        json["state"] = "planned";
        co_return invocation.tell(json, Tr::tr("This was a dry run; nothing was changed.") + u'\n');
    }
    if (const Status consent = obtainConsent(invocation, plan); !consent)
        co_return invocation.fail(consent.error(), json);

    if (options.isSet("timeout"))
        site.runner().setTimeout(std::chrono::seconds(options.value("timeout").toInt()));
    const QObject following;
    followRun(invocation, following);
    const change::Run run = co_await site.runner().run(plan);

    json["steps"] = progressJson(run.steps);
    if (change::isRestored(run)) {
        json["state"] = "rolled-back";
        invocation.say(Tr::tr("The change failed, and everything was put back.") + u'\n');
    } else if (run.state == change::Run::State::Unfinished) {
        json["state"] = "unfinished";
        invocation.say(Tr::tr("The change is unfinished. Run “tenurectl resume”, or “tenurectl resume --roll-back”.") +
                       u'\n');
    }
    if (run.state != change::Run::State::Verified)
        co_return invocation.fail(run.error, json);
    json["state"] = run.isConfirmed ? "verified" : "unconfirmed";
    const QString verdict = run.isConfirmed ? Tr::tr("Done and verified.") : Tr::tr("Written, not confirmed.");
    co_return invocation.tell(json, u'\n' + (QStringList(verdict) + plan.followUps).join(u'\n') + u'\n');
}

} // namespace tenure::cli
