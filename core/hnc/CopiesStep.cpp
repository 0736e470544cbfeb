#include "CopiesStep.h"

#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::hnc {

namespace {

using change::Context;
using change::Observation;

/// The keys of the copies in a step's spread, each with the namespace of its source.
QMap<QString, QString> copiesIn(const QJsonValue &spread)
{
    QMap<QString, QString> copies;
    const QJsonObject sources = spread.toObject();
    for (auto it = sources.begin(); it != sources.end(); ++it) {
        for (const QString &ns : toStringList(it.value()))
            copies.insert(ns + u'/' + it.key().section(u'/', 1), it.key().section(u'/', 0, 0));
    }
    return copies;
}

/// One request for all these copies, as narrow as it can be.
Object::Query queryFor(const ObjectType &type, const QStringList &keys)
{
    const auto shared = [&keys](int section) {
        const auto part = [section](const QString &key) { return key.section(u'/', section, section); };
        const QString first = part(keys.value(0));
        return std::ranges::all_of(keys, [&](const QString &key) { return part(key) == first; }) ? first : QString();
    };
    return {type, shared(0), shared(1), inheritedLabel};
}

Task<Result<Observation>> observeCopies(kube::Client &client, Context &context)
{
    const QMap<QString, QString> gained = copiesIn(context.arguments.value("gained"));
    const QMap<QString, QString> lost = copiesIn(context.arguments.value("lost"));
    QStringList missing = gained.keys();
    QStringList left = lost.keys();
    const Object::Query query = queryFor(ObjectType::fromJson(context.arguments.value("type")), missing + left);
    const auto copies = co_await listObjects(client, query);
    if (!copies)
        co_return copies.error();
    missing.removeIf([&](const QString &key) { return copies->value(key).inheritedFrom == gained[key]; });
    left.removeIf([&](const QString &key) { return copies->value(key).inheritedFrom != lost[key]; });
    if (!missing.isEmpty())
        co_return Observation::waiting(Tr::tr("HNC has not yet made %1.").arg(listed(missing, 3)));
    if (!left.isEmpty())
        co_return Observation::waiting(Tr::tr("HNC has not yet deleted %1.").arg(listed(left, 3)));
    co_return Observation::done(
        Tr::tr("Copies made: %1. Copies gone: %2.").arg(QString::number(gained.size()), QString::number(lost.size())));
}

QJsonObject spreadToJson(const Spread &spread)
{
    QJsonObject json;
    for (auto it = spread.begin(); it != spread.end(); ++it)
        json[it.key()] = QJsonArray::fromStringList(it.value());
    return json;
}

QStringList copiesCommands(const QJsonObject &arguments)
{
    return {change::kubectl("get", ObjectType::fromJson(arguments["type"]).resource(),
                            {"--all-namespaces", QString("--selector=") + inheritedLabel})};
}

} // namespace

change::Step awaitCopiesStep(const ObjectType &type, const Spread &gained, const Spread &lost)
{
    QString sentence = Tr::tr("See the copies of %1 change");
    if (gained.isEmpty() || lost.isEmpty())
        sentence = lost.isEmpty() ? Tr::tr("See the copies of %1 appear") : Tr::tr("See the copies of %1 go");
    return {.kind = "hnc.await-copies",
            .arguments = {{"type", type.toJson()}, {"gained", spreadToJson(gained)}, {"lost", spreadToJson(lost)}},
            .sentence = sentence.arg(type.plural)};
}

void registerCopiesStep(change::Runner &runner, kube::Client &client)
{
    runner.setHandler("hnc.await-copies", {.observe = std::bind_front(observeCopies, std::ref(client)),
                                           .timeout = std::chrono::minutes(10),
                                           .commands = copiesCommands});
}

} // namespace tenure::hnc
