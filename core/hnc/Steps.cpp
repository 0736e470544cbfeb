#include "Steps.h"

#include "Forest.h"
#include "base/Tr.h"
#include "change/ObjectStep.h"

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

Task<Result<Observation>> observeSubnamespaces(kube::Client &client, Context &context)
{
    const QStringList names = toStringList(context.arguments.value("names"));
    for (const QString &name : names) {
        const auto found = co_await readNamespace(client, name);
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
    const auto found = co_await readNamespace(client, name);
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
    const auto withParent = [](const QString &parent) {
        return QJsonObject{{"spec", parent.isEmpty() ? QJsonObject() : QJsonObject{{"parent", parent}}}};
    };
    const QString sentence = to.isEmpty() ? Tr::tr("Make namespace %1 a root").arg(name)
                                          : Tr::tr("Move namespace %1 under %2").arg(name, to);
    return change::objectStep(sentence, Hierarchy::resource().in(name), "hierarchy", withParent(from), withParent(to));
}

void registerSteps(change::Runner &runner, kube::Client &client)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    runner.setHandler("hnc.await-subnamespaces", {.observe = with(observeSubnamespaces)});
    runner.setHandler(
        "hnc.delete-subnamespace",
        {.observe = with(observeRemoval), .perform = with(removeSubnamespace), .timeout = std::chrono::minutes(5)});
}

} // namespace tenure::hnc
