#include "Config.h"

namespace tenure::hnc {
namespace {

Config::Entry readEntry(JsonView entry)
{
    const auto count = [&entry](std::string_view key) {
        return entry[key].exists() ? std::optional(int(entry[key].integer())) : std::nullopt;
    };
    return {entry["group"].text(), entry["resource"].text(),
            entry["mode"].bytes().empty() ? QString(mode::propagate) : entry["mode"].text(), count("numSourceObjects"),
            count("numPropagatedObjects")};
}

Config::Entry entryFor(const QList<Config::Entry> &entries, const ObjectType &type)
{
    const auto found = std::ranges::find_if(
        entries, [&type](const Config::Entry &entry) { return type.isNamedBy(entry.group, entry.resource); });
    return found == entries.end() ? Config::Entry() : *found;
}

} // namespace

kube::Resource Config::resource()
{
    return {anchorResource().apiVersion(), "hncconfigurations"};
}

Config Config::read(JsonView object)
{
    Config config{object["spec"]["resources"].map(readEntry), object["status"]["resources"].map(readEntry),
                  object["status"]["conditions"].map(&Condition::read)};
    config.conditions.removeIf([](const Condition &condition) { return condition.type == u"NamespaceCondition"; });
    return config;
}

SyncedType Config::find(const ObjectType &type) const
{
    const Entry active = entryFor(status, type);
    if (type.isEnforced())
        return {type, mode::propagate, mode::propagate, active.sources, active.copies};
    const Entry asked = entryFor(spec, type);
    return {type, asked.mode, active.mode, active.sources, active.copies, asked.group, asked.resource};
}

QMap<QString, SyncedType> Config::resolve(const QList<ObjectType> &served) const
{
    QMap<QString, SyncedType> types;
    for (const ObjectType &type : served) {
        if (type.isEnforced())
            types.insert(type.id(), find(type));
    }
    for (const Entry &entry : spec) {
        const auto known = std::ranges::find_if(
            served, [&entry](const ObjectType &type) { return type.isNamedBy(entry.group, entry.resource); });
        const ObjectType type = known == served.end() ? ObjectType{entry.group, {}, entry.resource, {}} : *known;
        types.insert(type.id(), find(type));
    }
    return types;
}

} // namespace tenure::hnc
