#include "Plan.h"

#include "base/TextDiff.h"
#include "base/Tr.h"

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

// Not in the class, where QList could not yet tell that Steps are comparable.
bool Step::operator==(const Step &other) const = default;

QString recoveryText(const Step &step)
{
    QStringList sentences;
    for (const Step &recovery : step.onFailure)
        sentences.append(recovery.sentence);
    return Tr::tr("If this fails: %1.").arg(sentences.join("; "));
}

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
