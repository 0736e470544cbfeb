#include "JournalCommands.h"

#include "Apply.h"
#include "base/Tr.h"
#include "site/Recovery.h"

namespace tenure::cli {
namespace {

QJsonObject entryJson(const journal::Entry &entry)
{
    QJsonArray objects;
    for (const Target &target : entry.targets)
        objects.append(QJsonObject{{"kind", target.kind}, {"name", target.name}, {"part", target.part}});
    return {{"id", QString::number(entry.id)},
            {"summary", entry.summary},
            {"state", entry.stateName()},
            {"started", entry.started.toString(Qt::ISODate)},
            {"who", entry.who},
            {"context", entry.context},
            {"error", entry.error},
            {"objects", objects}};
}

Result<journal::Record> namedRecord(Invocation &invocation)
{
    const QString id = invocation.arguments().first();
    if (id.toLongLong() <= 0)
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is not a change's number.").arg(id),
                     Tr::tr("“tenurectl history” lists them."));
    return invocation.site().changes().record(id.toLongLong());
}

Exit printChange(Invocation &invocation)
{
    const auto record = namedRecord(invocation);
    if (!record)
        return invocation.fail(record.error());
    QJsonObject json = entryJson(*record);
    json["steps"] = progressJson(record->steps);
    return invocation.print(json, exportText(invocation, *record));
}

/// The one that the argument names, or else the user's own latest, or else a colleague's only one.
Result<site::OpenChange> changeToResume(const QList<site::OpenChange> &open, const QString &name)
{
    QList<site::OpenChange> candidates = open;
    if (!name.isEmpty())
        candidates.removeIf([&name](const site::OpenChange &each) {
            return each.marker.run != name && QString::number(each.id) != name;
        });
    if (candidates.isEmpty())
        return Error(Error::Kind::NotFound, Tr::tr("No unfinished change is called %1.").arg(name));
    const auto own = std::find_if(candidates.crbegin(), candidates.crend(),
                                  [](const site::OpenChange &each) { return each.id > 0; });
    if (own != candidates.crend() || candidates.size() == 1)
        return own != candidates.crend() ? *own : candidates.first();
    QStringList lines;
    for (const site::OpenChange &each : std::as_const(candidates))
        lines.append(each.marker.run + ": " + each.description());
    return Error(Error::Kind::Refused, Tr::tr("Several changes are unfinished. Name one:") + u'\n' + lines.join(u'\n'));
}

} // namespace

Task<Exit> doctor(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connectForAnyEdit(); !connected)
        co_return invocation.failToConnect(connected.error());
    // A system that could not be examined is not a healthy one.
    const site::Snapshot &snapshot = invocation.snapshot();
    if (const Status known = snapshot.availability(site::Part::Namespaces | site::Part::Nodes); !known)
        co_return invocation.failToConnect(known.error());
    const QJsonObject json{
        {"partial", snapshot.namespaces.isPartial || snapshot.tenants.isPartial || snapshot.slurm.isPartial}};
    const Problems problems = co_await invocation.site().examineNow();
    co_return invocation.report(problems, json);
}

Task<Exit> history(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect({}); !connected)
        co_return invocation.failToConnect(connected.error());
    if (!invocation.arguments().isEmpty())
        co_return printChange(invocation);
    const auto entries = invocation.site().changes().history();
    if (!entries)
        co_return invocation.fail(entries.error());

    const QString tenant = invocation.options().value("tenant");
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("STARTED"), Tr::tr("STATE"), Tr::tr("SUMMARY")}};
    for (const journal::Entry &entry : *entries) {
        if (!tenant.isEmpty() && std::ranges::count(entry.targets, tenant, &Target::name) == 0)
            continue;
        json.append(entryJson(entry));
        rows.append({QString::number(entry.id), entry.started.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                     entry.stateName(), entry.summary});
    }
    const QJsonObject result{{"changes", json}};
    co_return invocation.tell(result, tableText(rows));
}

Task<Exit> undo(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connectForAnyEdit(); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto record = namedRecord(invocation);
    if (const Status drafted = record ? site::draftUndo(invocation.draft(), *record) : record.error(); !drafted)
        co_return invocation.fail(drafted.error());
    co_return co_await applyDraft(invocation);
}

Task<Exit> resume(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connectForAnyEdit(); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto open = co_await invocation.site().changes().listOpen();
    if (!open)
        co_return invocation.fail(open.error());
    if (open->isEmpty() && invocation.arguments().isEmpty()) {
        const QJsonObject json{{"state", "unchanged"}};
        co_return invocation.tell(json, Tr::tr("No change is unfinished.") + u'\n');
    }
    const auto change = changeToResume(*open, invocation.arguments().value(0));
    const auto direction =
        invocation.options().isSet("roll-back") ? site::Direction::RollBack : site::Direction::Finish;
    if (const Status drafted = change ? site::draftRecovery(invocation.draft(), *change, direction) : change.error();
        !drafted)
        co_return invocation.fail(drafted.error());

    invocation.say(change->description() + u'\n');
    if (const auto record = invocation.site().changes().record(change->id)) {
        for (const change::Progress &progress : record->steps) {
            if (progress.state == change::Progress::State::Done)
                invocation.say("  " + Tr::tr("Done: %1").arg(progress.step.sentence) + u'\n');
        }
    }
    co_return co_await applyDraft(invocation);
}

} // namespace tenure::cli
