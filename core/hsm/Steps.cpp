#include "Steps.h"

#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::hsm {
namespace {

using change::Context;
using change::Observation;

QJsonObject groupArguments(const GroupId &group, const QStringList &added, const QStringList &removed)
{
    return {{group.isPartition ? "partition" : "group", group.name},
            {"added", QJsonArray::fromStringList(added)},
            {"removed", QJsonArray::fromStringList(removed)}};
}

GroupId groupIn(const QJsonObject &arguments)
{
    return arguments.contains("partition") ? GroupId::partition(arguments["partition"].toString())
                                           : GroupId::group(arguments["group"].toString());
}

/// A command of the cray CLI that ends in the step's group.
QString crayCommand(const QJsonObject &arguments, const QStringList &verb)
{
    const GroupId id = groupIn(arguments);
    return change::shellLine(QStringList{"cray", "hsm", id.isPartition ? "partitions" : "groups"} + verb +
                             QStringList{id.name});
}

QStringList editCommands(const QJsonObject &arguments)
{
    QStringList commands;
    for (const QString &xname : toStringList(arguments["removed"]))
        commands.append(crayCommand(arguments, {"members", "delete", xname}));
    for (const QString &xname : toStringList(arguments["added"]))
        commands.append(crayCommand(arguments, {"members", "create", "--id", xname}));
    return commands;
}

/// How a group stands against a step's `added` and `removed`.
struct Standing {
    std::optional<Group> group;
    QStringList missing;
    QStringList lingering;
};

Task<Result<Standing>> standingOf(Client &client, Context &context)
{
    const GroupId id = groupIn(context.arguments);
    const auto group = co_await client.group(id);
    if (!group && !group.failedWith(Error::Kind::NotFound))
        co_return group.error();
    Standing standing;
    if (group)
        standing.group = *group;
    const NameSet members = group ? toSet(group->members) : NameSet();
    standing.missing = without(toStringList(context.arguments.value("added")), members);
    standing.lingering = sorted(toSet(toStringList(context.arguments.value("removed"))) & members);
    co_return standing;
}

Observation membersSeen(const GroupId &id, const Standing &standing)
{
    if (!standing.group)
        return Observation::done(Tr::tr("There is no %1.").arg(id.title()));
    return Observation::done(
        Tr::tr("%1 has %n member(s).", nullptr, int(standing.group->members.size())).arg(id.title()));
}

Task<Result<Observation>> observeFree(Client &client, Context &context)
{
    const QStringList xnames = toStringList(context.arguments.value("xnames"));
    const auto holder = co_await otherHolder(client, xnames, toStringList(context.arguments.value("ownLabels")));
    if (!holder)
        co_return holder.error();
    co_return holder->isEmpty() ? Observation::done() : Observation::waiting(*holder);
}

Task<Result<Observation>> observeMembers(Client &client, Context &context)
{
    const GroupId id = groupIn(context.arguments);
    const auto standing = co_await standingOf(client, context);
    if (!standing)
        co_return standing.error();
    if (!standing->lingering.isEmpty())
        co_return Observation::waiting(Tr::tr("%1 still holds %2.").arg(id.title(), listed(standing->lingering)));
    if (standing->missing.isEmpty())
        co_return membersSeen(id, *standing);
    co_return Observation::waiting(Tr::tr("%1 lacks %2.").arg(id.title(), listed(standing->missing)));
}

Task<Result<Observation>> observeEdit(Client &client, Context &context)
{
    const auto standing = co_await standingOf(client, context);
    if (!standing)
        co_return standing.error();
    if (standing->missing.isEmpty() && standing->lingering.isEmpty())
        co_return membersSeen(groupIn(context.arguments), *standing);
    co_return Observation::toDo();
}

Task<Status> editMembers(Client &client, Context &context)
{
    const auto standing = co_await standingOf(client, context);
    if (!standing)
        co_return standing.error();
    const QString members = groupIn(context.arguments).path() + "/members";
    for (const QString &xname : standing->lingering) {
        const auto reply = co_await client.send("DELETE", members + u'/' + net::encoded(xname));
        if (!reply && !reply.failedWith(Error::Kind::NotFound))
            co_return reply.error();
    }
    for (const QString &xname : standing->missing) {
        const QByteArray member = compactJson({{"id", xname}});
        const auto reply = co_await client.send("POST", members, member);
        if (!reply)
            co_return reply.error();
    }
    co_return Ok();
}

Task<Result<Observation>> observeDeletion(Client &client, Context &context)
{
    const GroupId id = groupIn(context.arguments);
    const auto standing = co_await standingOf(client, context);
    if (!standing)
        co_return standing.error();
    if (!standing->group)
        co_return membersSeen(id, *standing);
    const QStringList others = without(standing->group->members, toSet(standing->lingering));
    if (others.isEmpty())
        co_return Observation::toDo();
    co_return Error(Error::Kind::Conflict,
                    Tr::tr("%1 has gained %2 since the plan was made.").arg(id.title(), listed(others)),
                    Tr::tr("Review the change again."));
}

Task<Status> deleteGroup(Client &client, Context &context)
{
    const auto reply = co_await client.send("DELETE", groupIn(context.arguments).path());
    if (reply.failedWith(Error::Kind::NotFound))
        co_return Ok();
    co_return statusOf(reply);
}

} // namespace

Task<Result<QString>> otherHolder(Client &client, QStringList xnames, QStringList ownLabels)
{
    const auto groups = co_await client.groups();
    if (!groups)
        co_return groups.error();
    const NameSet wanted = toSet(xnames);
    for (const Group &group : *groups) {
        const QStringList held = group.membersAmong(wanted);
        if (group.isTenantExclusive() && !ownLabels.contains(group.id.name) && !held.isEmpty())
            co_return Tr::tr("%1 holds %2.").arg(group.id.title(), listed(held));
    }
    co_return QString();
}

change::Step awaitFreeStep(const QStringList &xnames, const QStringList &ownLabels)
{
    return {.kind = "hsm.await-free",
            .arguments = {{"xnames", QJsonArray::fromStringList(xnames)},
                          {"ownLabels", QJsonArray::fromStringList(ownLabels)}},
            .sentence = Tr::tr("See that HSM shows %n node(s) free", nullptr, int(xnames.size()))};
}

change::Step awaitMembersStep(const GroupId &group, const QStringList &added, const QStringList &removed)
{
    QString sentence = Tr::tr("See %1 gain %2 and lose %n node(s)", nullptr, int(removed.size()))
                           .arg(group.title(), QString::number(added.size()));
    if (removed.isEmpty())
        sentence = Tr::tr("See %1 gain %n node(s)", nullptr, int(added.size())).arg(group.title());
    else if (added.isEmpty())
        sentence = Tr::tr("See %1 lose %n node(s)", nullptr, int(removed.size())).arg(group.title());
    return {.kind = "hsm.await-members", .arguments = groupArguments(group, added, removed), .sentence = sentence};
}

change::Step editMembersStep(const GroupId &group, const QStringList &added, const QStringList &removed)
{
    return {.kind = "hsm.edit-members",
            .arguments = groupArguments(group, added, removed),
            .sentence = Tr::tr("Correct the members of %1").arg(group.title()),
            .reason = Tr::tr("TAPMS does not do this, so Tenure writes to HSM itself."),
            .diffs = {{group.title(), removed.join(u'\n'), added.join(u'\n')}}};
}

change::Step deleteGroupStep(const GroupId &group, const QStringList &members)
{
    return {.kind = "hsm.delete-group",
            .arguments = groupArguments(group, {}, members),
            .sentence = Tr::tr("See that %1 is deleted").arg(group.title()),
            .reason = Tr::tr("If TAPMS leaves it behind, Tenure deletes it.")};
}

void registerSteps(change::Runner &runner, Client &client)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    const auto cray = [](const char *verb) {
        return [verb](const QJsonObject &arguments) { return QStringList(crayCommand(arguments, {verb})); };
    };
    runner.setHandler("hsm.await-free", {.observe = with(observeFree)});
    runner.setHandler("hsm.await-members", {.observe = with(observeMembers), .commands = cray("describe")});
    runner.setHandler("hsm.edit-members",
                      {.observe = with(observeEdit), .perform = with(editMembers), .commands = editCommands});
    runner.setHandler("hsm.delete-group",
                      {.observe = with(observeDeletion), .perform = with(deleteGroup), .commands = cray("delete")});
}

} // namespace tenure::hsm
