#include "Plan.h"

#include "base/TextDiff.h"

#include <QJsonArray>

namespace tenure::change {
namespace {

QJsonArray stepsToJson(const QList<Step> &steps)
{
    QJsonArray json;
    for (const Step &step : steps) {
        QJsonArray diffs;
        for (const Diff &diff : step.diffs) {
            QJsonArray lines;
            for (const DiffLine &line : diffLines(diff.before, diff.after))
                lines.append(unifiedLine(line));
            diffs.append(QJsonObject{{"title", diff.title}, {"lines", lines}});
        }
        json.append(QJsonObject{{"kind", step.kind},
                                {"sentence", step.sentence},
                                {"reason", step.reason},
                                {"diffs", diffs},
                                {"losses", QJsonArray::fromStringList(step.losses)},
                                {"onFailure", stepsToJson(step.onFailure)}});
    }
    return json;
}

} // namespace

QStringList Plan::losses() const
{
    QStringList all;
    for (const Step &step : steps)
        all += step.losses;
    return all;
}

QJsonObject Plan::toJson() const
{
    return {{"summary", summary}, {"steps", stepsToJson(steps)}, {"followUps", QJsonArray::fromStringList(followUps)}};
}

} // namespace tenure::change
