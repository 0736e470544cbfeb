#include "PropagationSteps.h"

#include "base/Tr.h"
#include "base/Yaml.h"
#include "change/Script.h"

namespace tenure::hnc {
namespace {

using change::Context;
using change::Observation;

ObjectType typeIn(const Context &context)
{
    return ObjectType::fromJson(context.arguments["type"]);
}

Result<Observation> judgeMode(const QJsonObject &config, const Context &context)
{
    const SyncedType now = Config::read(JsonText::of(config).root()).find(typeIn(context));
    const QString id = now.type.id();
    if (now.mode == context.text("to") || (!now.mode.isEmpty() && now.mode == context.text("eventual"))) {
        if (now.activeMode != now.mode)
            return Observation::waiting(Tr::tr("HNC has not yet taken up the new mode of %1.").arg(id));
        return Observation::done(now.mode.isEmpty() ? Tr::tr("HNC no longer lists %1.").arg(id)
                                                    : Tr::tr("HNC reports the mode %1 for %2.").arg(now.mode, id));
    }
    if (now.mode == context.text("from") && !context.performed)
        return Observation::toDo();
    return Error(Error::Kind::Conflict,
                 Tr::tr("The mode of %1 was changed by someone else after the plan was made.").arg(id),
                 Tr::tr("Each start of TAPMS resets the modes. Review the change again."));
}

Task<Result<Observation>> observeMode(kube::Client &client, Context &context)
{
    const kube::Resource resource = Config::resource();
    const auto config = co_await client.get(resource, Config::name);
    if (!config)
        co_return config.error();
    co_return judgeMode(*config, context);
}

/// An entry keeps its spelling, since HNC refuses a second one for the same type.
QJsonArray entriesWith(QJsonArray entries, const ObjectType &type, const QString &newMode)
{
    for (qsizetype i = 0; i < entries.size(); ++i) {
        QJsonObject entry = entries.at(i).toObject();
        if (!type.isNamedBy(entry.value("group").toString(), entry.value("resource").toString()))
            continue;
        entry["mode"] = newMode;
        if (newMode.isEmpty())
            entries.removeAt(i);
        else
            entries[i] = entry;
        return entries;
    }
    entries.append(QJsonObject{{"group", type.group}, {"resource", type.plural}, {"mode", newMode}});
    return entries;
}

Task<Status> writeMode(kube::Client &client, Context &context)
{
    const kube::Resource resource = Config::resource();
    const auto config = co_await client.get(resource, Config::name);
    if (!config)
        co_return config.error();
    if (const auto seen = judgeMode(*config, context); !seen || seen->state != Observation::State::ToDo)
        co_return statusOf(seen);
    const QJsonArray entries =
        entriesWith(config->value("spec")["resources"].toArray(), typeIn(context), context.text("to"));
    const QJsonObject changes = kube::guarded({{"spec", QJsonObject{{"resources", entries}}}}, *config);
    const auto patched = co_await client.patch(resource, Config::name, changes);
    co_return statusOf(patched);
}

kube::Resource sourceResource(const QJsonObject &arguments)
{
    return ObjectType::fromJson(arguments["type"]).resource().in(arguments["namespace"].toString()).metadataOnly();
}

QJsonObject annotationChanges(const QJsonObject &arguments)
{
    return mergePatch(Exception(arguments["from"]).annotations(), Exception(arguments["to"]).annotations());
}

Result<Observation> judgeException(const QJsonObject &object, const Context &context)
{
    const Object now =
        Object::Listing{sourceResource(context.arguments), typeIn(context).kind}.read(JsonText::of(object).root());
    if (now.inheritedFrom.isEmpty() && now.exception == Exception(context.arguments["to"]))
        return Observation::done();
    if (now.inheritedFrom.isEmpty() && now.exception == Exception(context.arguments["from"]) && !context.performed)
        return Observation::toDo();
    return Error(Error::Kind::Conflict,
                 Tr::tr("%1 was changed by someone else after the plan was made.").arg(now.title()),
                 Tr::tr("Review the change again."));
}

Task<Result<Observation>> observeException(kube::Client &client, Context &context)
{
    const auto object = co_await client.get(sourceResource(context.arguments), context.text("name"));
    if (!object)
        co_return object.error();
    co_return judgeException(*object, context);
}

Task<Status> writeException(kube::Client &client, Context &context)
{
    const kube::Resource resource = sourceResource(context.arguments);
    const auto object = co_await client.get(resource, context.text("name"));
    if (!object)
        co_return object.error();
    if (const auto seen = judgeException(*object, context); !seen || seen->state != Observation::State::ToDo)
        co_return statusOf(seen);
    const QJsonObject annotations = annotationChanges(context.arguments);
    const QJsonObject changes = kube::guarded({{"metadata", QJsonObject{{"annotations", annotations}}}}, *object);
    net::Request request("PATCH", resource.path(context.text("name")), compactJson(changes),
                         "application/merge-patch+json");
    request.accept = resource.accept("PartialObjectMetadata");
    const auto reply = co_await client.send(request);
    co_return statusOf(reply);
}

Result<Observation> judgeClashes(State state, const QJsonObject &arguments)
{
    const Target target{arguments["kind"].toString(), arguments["name"].toString(), arguments["part"].toString()};
    state.set(target, arguments["value"]);
    QStringList sentences;
    for (const kube::Collection<Object> &sources : std::as_const(state.propagation.sources)) {
        const Spread clashes = Inheritance(state.forest, sources.value).clashes(reachOf(state.forest, target));
        for (auto it = clashes.begin(); it != clashes.end(); ++it)
            sentences.append(clashSentence(sources->value(it.key()).kind, it.key(), it.value()));
    }
    if (sentences.isEmpty())
        return Observation::done(Tr::tr("No object has the name of one that it would inherit."));
    return Error(Error::Kind::Conflict, sentences.mid(0, 3).join(u' '), Tr::tr("Review the change again."));
}

Task<Result<Observation>> observeClashes(kube::Client &client, Context &context)
{
    const auto namespaces = co_await listOnce<Namespace>(client, Namespace::resource(), &Namespace::read);
    if (!namespaces)
        co_return namespaces.error();
    const auto hierarchies = co_await listOnce<Hierarchy>(client, Hierarchy::resource(), &Hierarchy::read);
    if (!hierarchies)
        co_return hierarchies.error();
    State state;
    const QList<QJsonValue> types = itemsOf(context.arguments.value("types"));
    for (const QJsonValue &json : types) {
        const Object::Query query = Object::Query::sourcesOf(ObjectType::fromJson(json));
        const auto sources = co_await listObjects(client, query);
        if (!sources)
            co_return sources.error();
        state.propagation.sources[query.type.id()].value = *sources;
    }
    const auto judge = [state, namespaces, hierarchies, arguments = context.arguments] {
        return judgeClashes({{*namespaces, {{}, *hierarchies}}, {}, state.propagation}, arguments);
    };
    co_return co_await client.scope().inBackground<Observation>(judge);
}

QStringList modeCommands(const QJsonObject &arguments)
{
    const QString resource = arguments["resource"].toString();
    const QString to = arguments["to"].toString();
    QStringList words{"kubectl", "hns", "config"};
    words += to.isEmpty() ? QStringList{"delete-type", "--resource=" + resource}
                          : QStringList{"set-resource", resource, "--mode=" + to};
    return {change::shellLine(words << "--group=" + arguments["group"].toString())};
}

QStringList exceptionCommands(const QJsonObject &arguments)
{
    QStringList operands{arguments["name"].toString(), "--overwrite"};
    const QJsonObject changes = annotationChanges(arguments);
    for (auto it = changes.begin(); it != changes.end(); ++it)
        operands.append(it->isNull() ? it.key() + u'-' : it.key() + u'=' + it->toString());
    return {change::kubectl("annotate", sourceResource(arguments), operands)};
}

} // namespace

change::Step setModeStep(const SyncedType &synced, const QString &from, const QString &to, const QString &eventual)
{
    const ObjectType &type = synced.type;
    const bool isListed = !synced.entryResource.isEmpty();
    const auto text = [&type](const QString &each) {
        return each.isEmpty() ? QString() : type.id() + ": " + each + u'\n';
    };
    return {.kind = "hnc.set-mode",
            .arguments = {{"type", type.toJson()},
                          {"from", from},
                          {"to", to},
                          {"eventual", eventual},
                          {"group", isListed ? synced.entryGroup : type.group},
                          {"resource", isListed ? synced.entryResource : type.plural}},
            .sentence = to.isEmpty() ? Tr::tr("Take %1 out of HNC's configuration").arg(type.id())
                                     : Tr::tr("Set the mode of %1 to %2").arg(type.id(), to),
            .diffs = {{"hncconfigurations config", text(from), text(to)}}};
}

change::Step setExceptionStep(const ObjectType &type, const Object &source, const Exception &to)
{
    const auto text = [](const Exception &each) {
        return each.value().isEmpty() ? QString() : toYaml(each.annotations());
    };
    return {.kind = "hnc.set-exception",
            .arguments = {{"type", type.toJson()},
                          {"namespace", source.ns},
                          {"name", source.name},
                          {"from", source.exception.value()},
                          {"to", to.value()}},
            .sentence = Tr::tr("Change where %1 propagates").arg(source.title()),
            .diffs = {{Tr::tr("Annotations of %1").arg(source.title()), text(source.exception), text(to)}}};
}

change::Step ruleOutClashesStep(const QList<ObjectType> &types, const Target &target, const QJsonValue &value)
{
    QJsonArray list;
    for (const ObjectType &type : types)
        list.append(type.toJson());
    return {.kind = "hnc.rule-out-clashes",
            .arguments = {{"types", list},
                          {"kind", target.kind},
                          {"name", target.name},
                          {"part", target.part},
                          {"value", value}},
            .sentence = Tr::tr("Check once more that no copy would overwrite an object")};
}

QStringList reachOf(const Forest &forest, const Target &target)
{
    return kindOf(target) == TargetKind::Type ? forest.names() : forest.subtree(target.name);
}

QString clashSentence(const QString &kind, const QString &key, const QStringList &namespaces)
{
    return Tr::tr("%1 %2 would overwrite the %1 of that name in %3.").arg(kind, key, listed(namespaces));
}

void registerPropagationSteps(change::Runner &runner, kube::Client &client)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    const auto modeRights = [](const QJsonObject &) {
        return QList{kube::Right("patch", Config::resource(), Config::name)};
    };
    const auto exceptionRights = [](const QJsonObject &arguments) {
        return QList{kube::Right("patch", sourceResource(arguments), arguments["name"].toString())};
    };
    runner.setHandler(
        "hnc.set-mode",
        {.observe = with(observeMode), .perform = with(writeMode), .commands = modeCommands, .rights = modeRights});
    runner.setHandler("hnc.set-exception", {.observe = with(observeException),
                                            .perform = with(writeException),
                                            .commands = exceptionCommands,
                                            .rights = exceptionRights});
    runner.setHandler("hnc.rule-out-clashes", {.observe = with(observeClashes)});
}

} // namespace tenure::hnc
