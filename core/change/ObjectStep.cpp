#include "ObjectStep.h"

#include "Script.h"
#include "base/Tr.h"
#include "base/Yaml.h"

namespace tenure::change {
namespace {

constexpr auto objectStepKind = "kube.put";

/// Whether `actual` has every field of `wanted`, and none of those that only `other` names.
bool hasFields(const QJsonValue &actual, const QJsonValue &wanted, const QJsonValue &other)
{
    if (wanted.isUndefined() && !other.isObject())
        return actual.isUndefined();
    if (!wanted.isObject() && !wanted.isUndefined())
        return actual == wanted;
    return std::ranges::all_of(wanted.toObject().keys() + other.toObject().keys(),
                               [&](const QString &key) { return hasFields(actual[key], wanted[key], other[key]); });
}

QJsonObject namedObject(const kube::Resource &resource, const QString &name, QJsonObject object)
{
    QJsonObject metadata = object.value("metadata").toObject();
    metadata["name"] = name;
    object["metadata"] = metadata;
    object["apiVersion"] = resource.apiVersion();
    return object;
}

kube::Resource resourceIn(const QJsonObject &arguments)
{
    return kube::Resource(arguments["apiVersion"].toString(), arguments["plural"].toString())
        .in(arguments["namespace"].toString());
}

/// The object as it is now, or null.
Task<Result<QJsonValue>> readObject(kube::Client &client, Context &context)
{
    const auto object = co_await client.get(resourceIn(context.arguments), context.text("name"));
    if (object.failedWith(Error::Kind::NotFound))
        co_return QJsonValue();
    if (!object)
        co_return object.error();
    co_return QJsonValue(*object);
}

Result<Observation> judgeObject(const QJsonValue &object, const Context &context)
{
    const QJsonValue before = context.arguments["before"];
    const QJsonValue after = context.arguments["after"];
    const auto is = [&object](const QJsonValue &wanted, const QJsonValue &other) {
        return wanted.isNull() ? object.isNull() : !object.isNull() && hasFields(object, wanted, other);
    };
    const QString name = context.text("plural") + u'/' + context.text("name");
    if (object["metadata"]["deletionTimestamp"].isString())
        return Observation::waiting(Tr::tr("%1 is being deleted.").arg(name));
    if (is(after, before) || (context.performed && !after.isNull()))
        return Observation::done();
    if (is(before, after))
        return Observation::toDo();
    return Error(Error::Kind::Conflict, Tr::tr("%1 was changed by someone else after the plan was made.").arg(name),
                 Tr::tr("Review the change again."));
}

Task<Result<Observation>> observeObject(kube::Client &client, Context &context)
{
    const auto object = co_await readObject(client, context);
    if (!object)
        co_return object.error();
    co_return judgeObject(*object, context);
}

Task<Status> putObject(kube::Client &client, Context &context)
{
    const auto object = co_await readObject(client, context);
    if (!object)
        co_return object.error();
    if (const auto seen = judgeObject(*object, context); !seen || seen->state != Observation::State::ToDo)
        co_return statusOf(seen);

    const kube::Resource resource = resourceIn(context.arguments);
    const QString name = context.text("name");
    if (context.arguments.value("after").isNull())
        co_return co_await client.remove(resource, name, (*object)["metadata"]["uid"].toString());

    const QJsonObject after = context.arguments.value("after").toObject();
    if (object->isNull()) {
        const auto created = co_await client.create(resource, namedObject(resource, name, after));
        co_return statusOf(created);
    }
    const QJsonObject changes = mergePatch(context.arguments.value("before").toObject(), after);
    const auto patched = co_await client.patch(resource, name, kube::guarded(changes, object->toObject()));
    co_return statusOf(patched);
}

QStringList objectCommands(const QJsonObject &arguments)
{
    return {putCommand(resourceIn(arguments), arguments["name"].toString(), arguments["before"], arguments["after"])};
}

QList<kube::Right> objectRights(const QJsonObject &arguments)
{
    return putRights(resourceIn(arguments), arguments["name"].toString(), arguments["before"], arguments["after"]);
}

} // namespace

Step objectStep(const QString &sentence, const kube::Resource &resource, const QString &name, const QJsonValue &before,
                const QJsonValue &after)
{
    const auto text = [](const QJsonValue &value) { return value.isNull() ? QString() : toYaml(value); };
    const QString where = resource.ns().isEmpty() ? name : resource.ns() + u'/' + name;
    return {.kind = objectStepKind,
            .arguments = {{"apiVersion", resource.apiVersion()},
                          {"plural", resource.plural()},
                          {"namespace", resource.ns()},
                          {"name", name},
                          {"before", before},
                          {"after", after}},
            .sentence = sentence,
            .diffs = {{resource.plural() + u' ' + where, text(before), text(after)}}};
}

QString putCommand(const kube::Resource &resource, const QString &name, const QJsonValue &before,
                   const QJsonValue &after)
{
    if (after.isNull())
        return kubectl("delete", resource, {name});
    if (before.isNull()) {
        const QString object = compactJson(namedObject(resource, name, after.toObject()));
        return shellLine({"printf", "%s", object}) + " | " + kubectl({"create", "-f", "-"}, resource.ns());
    }
    return kubectl("patch", resource,
                   {name, "--type", "merge", "-p", compactJson(mergePatch(before.toObject(), after.toObject()))});
}

QList<kube::Right> putRights(const kube::Resource &resource, const QString &name, const QJsonValue &before,
                             const QJsonValue &after)
{
    const kube::Right write = before.isNull() ? kube::Right("create", resource)
                                              : kube::Right(after.isNull() ? "delete" : "patch", resource, name);
    return {write, {"get", resource, name}};
}

void registerObjectStep(Runner &runner, kube::Client &client)
{
    runner.setHandler(objectStepKind, {.observe = std::bind_front(observeObject, std::ref(client)),
                                       .perform = std::bind_front(putObject, std::ref(client)),
                                       .commands = objectCommands,
                                       .rights = objectRights});
}

} // namespace tenure::change
