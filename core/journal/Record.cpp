#include "Record.h"

#include "base/Json.h"
#include "base/Tr.h"

namespace tenure::journal {

QStringList stateNames()
{
    return {"running", "verified", "refused", "unfinished", "continued", "rolled-back", "unconfirmed"};
}

QString Entry::stateName() const
{
    return stateNames()[int(state)];
}

QString Entry::stateText() const
{
    return QStringList{Tr::tr("Running"),   Tr::tr("Verified"),    Tr::tr("Refused"),      Tr::tr("Unfinished"),
                       Tr::tr("Continued"), Tr::tr("Rolled back"), Tr::tr("Not confirmed")}[int(state)];
}

QList<change::Step> Record::plainSteps() const
{
    QList<change::Step> plain;
    for (const change::Progress &progress : steps)
        plain.append(progress.step);
    return plain;
}

QJsonArray toJson(const QList<Edit> &edits)
{
    QJsonArray json;
    for (const Edit &edit : edits) {
        json.append(QJsonObject{{"kind", edit.target.kind},
                                {"name", edit.target.name},
                                {"part", edit.target.part},
                                {"before", edit.before},
                                {"after", edit.after}});
    }
    return json;
}

QList<Edit> editsFrom(const QJsonValue &json)
{
    const auto orNull = [](const QJsonValue &value) { return value.isUndefined() ? QJsonValue() : value; };
    QList<Edit> edits;
    const QJsonArray items = json.toArray();
    for (const QJsonValue item : items) {
        edits.append({{item["kind"].toString(), item["name"].toString(), item["part"].toString()},
                      orNull(item["before"]),
                      orNull(item["after"])});
    }
    return edits;
}

QJsonObject toJson(const change::Step &step)
{
    QJsonArray diffs;
    for (const change::Diff &diff : step.diffs)
        diffs.append(QJsonObject{{"title", diff.title}, {"before", diff.before}, {"after", diff.after}});
    return {{"kind", step.kind},
            {"arguments", step.arguments},
            {"sentence", step.sentence},
            {"reason", step.reason},
            {"diffs", diffs},
            {"losses", QJsonArray::fromStringList(step.losses)}};
}

change::Step stepFrom(const QJsonValue &json)
{
    change::Step step{.kind = json["kind"].toString(),
                      .arguments = json["arguments"].toObject(),
                      .sentence = json["sentence"].toString(),
                      .reason = json["reason"].toString(),
                      .losses = toStringList(json["losses"])};
    const QJsonArray diffs = json["diffs"].toArray();
    for (const QJsonValue diff : diffs)
        step.diffs.append({diff["title"].toString(), diff["before"].toString(), diff["after"].toString()});
    return step;
}

QList<Edit> withoutValues(const QList<Edit> &edits)
{
    QList<Edit> bare;
    for (const Edit &edit : edits)
        bare.append({edit.target, {}, {}});
    return bare;
}

QList<Edit> reversed(QList<Edit> edits)
{
    for (Edit &edit : edits)
        std::swap(edit.before, edit.after);
    return edits;
}

} // namespace tenure::journal
