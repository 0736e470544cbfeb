#include "Restoring.h"

#include "base/Json.h"

#include <QJsonArray>

namespace tenure::change {
namespace {

constexpr auto takesBack = "takesBack";

} // namespace

QList<Step> takingBack(QList<Step> recovery, const QList<Step> &taken)
{
    for (Step &step : recovery) {
        QJsonArray sentences = step.arguments.value(takesBack).toArray();
        for (const Step &each : taken)
            sentences.append(each.sentence);
        step.arguments.insert(takesBack, sentences);
    }
    return recovery;
}

bool isRestored(const Run &run)
{
    // What an earlier run wrote is not among this one's steps.
    if (run.state != Run::State::Unfinished || run.takesOver)
        return false;
    QStringList takenBack;
    for (const Progress &progress : run.steps) {
        if (!progress.isRecovery)
            continue;
        if (progress.state != Progress::State::Done || !progress.step.arguments.contains(takesBack))
            return false;
        takenBack += toStringList(progress.step.arguments.value(takesBack));
    }
    return !takenBack.isEmpty() && std::ranges::all_of(run.steps, [&takenBack](const Progress &progress) {
        return progress.isRecovery || progress.writes == 0 ||
               (progress.step.losses.isEmpty() && takenBack.contains(progress.step.sentence));
    });
}

} // namespace tenure::change
