#include "Steps.h"

#include "CopiesStep.h"
#include "PropagationSteps.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "change/Script.h"

namespace tenure::hnc {
namespace {

using change::Context;
using change::Observation;

/// Nothing if there is no such namespace.
Task<Result<std::optional<Namespace>>> readNamespace(kube::Client &client, QString name)
{
    const auto object = co_await client.get(Namespace::resource(), name);
    if (object.failedWith(Error::Kind::NotFound))
        co_return std::optional<Namespace>();
    if (!object)
        co_return object.error();
    co_return std::optional(Namespace::read(JsonText::of(*object).root()));
}

/// Someone whose rights come from the parent has none in a namespace that is not there, or not yet filled,
/// and so cannot tell Forbidden from NotFound. The anchor tells them.
Task<Result<std::optional<Namespace>>> readSubnamespace(kube::Client &client, QString parent, QString name)
{
    const auto found = co_await readNamespace(client, name);
    if (!found.failedWith(Error::Kind::Forbidden))
        co_return found;
    const kube::Resource anchors = anchorResource().in(parent);
    const auto anchor = co_await client.get(anchors, name);
    if (!anchor && !anchor.failedWith(Error::Kind::NotFound))
        co_return found;
    const bool isDeleting = anchor && anchor->value("metadata")["deletionTimestamp"].isString();
    if (!isDeleting && (!anchor || anchor->value("status")["status"] != "Ok"))
        co_return std::optional<Namespace>();
    const Namespace anchored{.name = name, .subnamespaceOf = parent, .terminating = isDeleting};
    co_return std::optional(anchored);
}

Task<Result<Observation>> observeSubnamespaces(kube::Client &client, Context &context)
{
    const QStringList names = toStringList(context.arguments.value("names"));
    for (const QString &name : names) {
        const auto found = co_await readSubnamespace(client, context.text("parent"), name);
        if (!found)
            co_return found.error();
        if (!*found || (*found)->subnamespaceOf != context.text("parent"))
            co_return Observation::waiting(Tr::tr("HNC has not yet made namespace %1.").arg(name));
        if ((*found)->terminating)
            co_return Observation::waiting(Tr::tr("An earlier namespace %1 is still terminating.").arg(name));
    }
    co_return Observation::done(Tr::tr("Kubernetes has %1.").arg(listed(names)));
}

Task<Result<Observation>> observeRemoval(kube::Client &client, Context &context)
{
    const QString name = context.text("name");
    const auto found = co_await readSubnamespace(client, context.text("parent"), name);
    if (!found)
        co_return found.error();
    if (!*found)
        co_return Observation::done(Tr::tr("Namespace %1 is gone.").arg(name));
    if ((*found)->subnamespaceOf != context.text("parent")) {
        co_return Error(Error::Kind::Conflict,
                        Tr::tr("Namespace %1 is no longer a subnamespace of %2.").arg(name, context.text("parent")),
                        Tr::tr("Review the change again."));
    }
    if ((*found)->terminating || context.performed)
        co_return Observation::waiting(Tr::tr("Kubernetes is deleting the contents of %1.").arg(name));
    co_return Observation::toDo();
}

Task<Status> removeSubnamespace(kube::Client &client, Context &context)
{
    const kube::Resource anchors = anchorResource().in(context.text("parent"));
    const QString name = context.text("name");
    // HNC lets a subnamespace that has lost its anchor be deleted directly.
    const QList<kube::Resource> candidates{anchors, Namespace::resource()};
    for (const kube::Resource &resource : candidates) {
        const auto object = co_await client.get(resource, name);
        if (object.failedWith(Error::Kind::NotFound))
            continue;
        if (!object)
            co_return object.error();
        const Status removed = co_await client.remove(resource, name, object->value("metadata")["uid"].toString());
        if (!removed.failedWith(Error::Kind::NotFound))
            co_return removed;
    }
    co_return Ok();
}

/// Empty if the namespace has no HierarchyConfiguration.
Task<Result<QJsonObject>> readHierarchy(kube::Client &client, QString name)
{
    const kube::Resource resource = Hierarchy::resource().in(name);
    const auto object = co_await client.get(resource, "hierarchy");
    if (object.failedWith(Error::Kind::NotFound))
        co_return QJsonObject();
    co_return object;
}

/// Done once the field has its new value. A step's `from` and `to` are null where the field is absent.
Result<Observation> judgeField(const QJsonObject &hierarchy, const Context &context)
{
    const QJsonValue field = hierarchy["spec"][context.text("field")];
    const QJsonValue value = field.toBool() || !field.toString().isEmpty() ? field : QJsonValue();
    if (value == context.arguments["to"])
        return Observation::done();
    if (value == context.arguments["from"] && !context.performed)
        return Observation::toDo();
    return Error(Error::Kind::Conflict,
                 Tr::tr("The hierarchy of namespace %1 was changed by someone else after the plan was made.")
                     .arg(context.text("name")),
                 Tr::tr("Review the change again."));
}

Task<Result<Observation>> observeField(kube::Client &client, Context &context)
{
    const QString name = context.text("name");
    const auto hierarchy = co_await readHierarchy(client, name);
    if (!hierarchy)
        co_return hierarchy.error();
    const auto seen = judgeField(*hierarchy, context);
    if (!seen || seen->state != Observation::State::Done || context.text("field") != u"parent")
        co_return seen;
    const auto found = co_await readNamespace(client, name);
    if (!found)
        co_return found.error();
    const QString parent = context.text("to");
    const Hierarchy now = Hierarchy::read(JsonText::of(*hierarchy).root());
    if (!*found || (*found)->parent != parent || now.hasCondition(u"ParentMissing") || now.hasCondition(u"InCycle"))
        co_return Observation::waiting(Tr::tr("HNC has not yet taken up the new parent of %1.").arg(name));
    if (parent.isEmpty())
        co_return Observation::done(Tr::tr("HNC has %1 as a root.").arg(name));
    co_return Observation::done(Tr::tr("HNC has %1 under %2.").arg(name, parent));
}

Task<Status> writeField(kube::Client &client, Context &context)
{
    const auto hierarchy = co_await readHierarchy(client, context.text("name"));
    if (!hierarchy)
        co_return hierarchy.error();
    if (const auto seen = judgeField(*hierarchy, context); !seen || seen->state == Observation::State::Done)
        co_return statusOf(seen);
    const kube::Resource resource = Hierarchy::resource().in(context.text("name"));
    QJsonObject object{{"spec", QJsonObject{{context.text("field"), context.arguments.value("to")}}}};
    if (!hierarchy->isEmpty()) {
        object = kube::guarded(object, *hierarchy);
        const auto patched = co_await client.patch(resource, "hierarchy", object);
        co_return statusOf(patched);
    }
    object["apiVersion"] = resource.apiVersion();
    object["kind"] = "HierarchyConfiguration";
    object["metadata"] = QJsonObject{{"name", "hierarchy"}};
    const auto created = co_await client.create(resource, object);
    // HNC makes the object itself as soon as it has something to record.
    if (created.failedWith(Error::Kind::Conflict))
        co_return Error(Error::Kind::Outdated, created.error().summary);
    co_return statusOf(created);
}

change::Step fieldStep(const QString &sentence, const QString &name, const QString &field, const QJsonValue &from,
                       const QJsonValue &to)
{
    const auto text = [&field](const QJsonValue &value) {
        return value.isNull() ? QString() : toYaml(QJsonObject{{field, value}});
    };
    return {.kind = "hnc.set-hierarchy",
            .arguments = {{"name", name}, {"field", field}, {"from", from}, {"to", to}},
            .sentence = sentence,
            .diffs = {{"hierarchyconfigurations " + name + "/hierarchy", text(from), text(to)}}};
}

Task<Result<Observation>> observeRepair(kube::Client &client, Context &context)
{
    const QStringList names = toStringList(context.arguments.value("names"));
    const QString reason = context.text("reason");
    for (const QString &name : names) {
        const auto hierarchy = co_await readHierarchy(client, name);
        if (!hierarchy)
            co_return hierarchy.error();
        if (Hierarchy::read(JsonText::of(*hierarchy).root()).hasCondition(reason))
            co_return Observation::waiting(Tr::tr("HNC still reports %1 for %2.").arg(reason, name));
    }
    co_return Observation::done(Tr::tr("HNC no longer reports %1.").arg(reason));
}

QList<kube::Right> removalRights(const QJsonObject &arguments)
{
    return {{"delete", anchorResource().in(arguments["parent"].toString()), arguments["name"].toString()}};
}

QList<kube::Right> fieldRights(const QJsonObject &arguments)
{
    return {{"patch", Hierarchy::resource().in(arguments["name"].toString()), "hierarchy"}};
}

QStringList describeCommands(const QJsonObject &arguments)
{
    const QStringList command{"kubectl", "get", "namespaces", "--ignore-not-found"};
    return {change::shellLine(command + toStringList(arguments["names"]))};
}

QStringList removalCommands(const QJsonObject &arguments)
{
    return {change::kubectl("delete", anchorResource().in(arguments["parent"].toString()),
                            {arguments["name"].toString(), "--ignore-not-found"})};
}

QStringList fieldCommands(const QJsonObject &arguments)
{
    const QJsonValue to = arguments["to"];
    QString option = to.isNull() ? "--forbidCascadingDeletion" : "--allowCascadingDeletion";
    if (arguments["field"] == "parent")
        option = to.isNull() ? "--root" : "--parent=" + to.toString();
    return {change::shellLine({"kubectl", "hns", "set", arguments["name"].toString(), option})};
}

} // namespace

change::Step awaitSubnamespacesStep(const QString &parent, const QStringList &names)
{
    return {.kind = "hnc.await-subnamespaces",
            .arguments = {{"parent", parent}, {"names", QJsonArray::fromStringList(names)}},
            .sentence = Tr::tr("See namespace(s) %1 appear", nullptr, int(names.size())).arg(listed(names, 3))};
}

change::Step deleteSubnamespaceStep(const QString &parent, const QString &name)
{
    return {.kind = "hnc.delete-subnamespace",
            .arguments = {{"parent", parent}, {"name", name}},
            .sentence = Tr::tr("Delete namespace %1").arg(name)};
}

change::Step setParentStep(const QString &name, const QString &from, const QString &to)
{
    const auto orNull = [](const QString &parent) { return parent.isEmpty() ? QJsonValue() : parent; };
    const QString sentence = to.isEmpty() ? Tr::tr("Make namespace %1 a root").arg(name)
                                          : Tr::tr("Move namespace %1 under %2").arg(name, to);
    return fieldStep(sentence, name, "parent", orNull(from), orNull(to));
}

change::Step setCascadingStep(const QString &name, bool allowed)
{
    const QString field = "allowCascadingDeletion";
    return allowed ? fieldStep(Tr::tr("Allow cascading deletion in %1").arg(name), name, field, {}, true)
                   : fieldStep(Tr::tr("Forbid cascading deletion in %1").arg(name), name, field, true, {});
}

change::Step awaitRepairStep(const QStringList &names, const QString &reason)
{
    return {.kind = "hnc.await-repair",
            .arguments = {{"names", QJsonArray::fromStringList(names)}, {"reason", reason}},
            .sentence = Tr::tr("See the condition %1 end in %2").arg(reason, listed(names, 3))};
}

void registerSteps(change::Runner &runner, kube::Client &client)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    runner.setHandler("hnc.await-subnamespaces", {.observe = with(observeSubnamespaces), .commands = describeCommands});
    runner.setHandler("hnc.delete-subnamespace", {.observe = with(observeRemoval),
                                                  .perform = with(removeSubnamespace),
                                                  .timeout = std::chrono::minutes(5),
                                                  .commands = removalCommands,
                                                  .rights = removalRights});
    runner.setHandler(
        "hnc.set-hierarchy",
        {.observe = with(observeField), .perform = with(writeField), .commands = fieldCommands, .rights = fieldRights});
    runner.setHandler("hnc.await-repair", {.observe = with(observeRepair), .commands = describeCommands});
    registerPropagationSteps(runner, client);
    registerCopiesStep(runner, client);
}

} // namespace tenure::hnc
