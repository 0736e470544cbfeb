#include "Configuration.h"

#include "base/Assign.h"

namespace tenure::sandbox {

Configuration::Configuration(kube::Client &client, const Forest &forest)
    : objects(client, {hncVersion, "hncconfigurations"}), m_client(client), m_forest(forest), m_discovery(client)
{
}

Task<Status> Configuration::adopt()
{
    QList<QJsonObject> entries = objectsAt(objects.find({}, "config"), "spec.resources");
    for (const char *enforced : {"roles", "rolebindings"})
        entries.append({{"group", rbacGroup}, {"resource", enforced}});

    decltype(m_listed) listed;
    QHash<QString, QString> modes;
    QJsonArray faults;
    for (const QJsonObject &entry : std::as_const(entries)) {
        const QString group = textAt(entry, "group");
        const QString resource = textAt(entry, "resource");
        const Result<ApiType> type = co_await m_discovery.resolve(group, resource);
        if (!type) {
            faults.append(Condition{"BadConfiguration", "ResourceNotFound", type.error().summary}.toJson());
            continue;
        }
        const QString id = type->id();
        if (modes.contains(id))
            continue;
        modes.insert(id, type->group == rbacGroup ? "Propagate" : entry["mode"].toString("Propagate"));
        listed.insert({group, resource}, id);
        std::shared_ptr<SyncedType> synced = m_types.value(id);
        if (!synced) {
            synced = m_types[id] = std::make_shared<SyncedType>(m_client, *type);
            connect(&synced->objects, &Objects::changed, this, [this, id] { emit typeChanged(id); });
        }
        const std::function<bool()> answered = [synced] { return !synced->objects.current().isLoading(); };
        if (const Status waited = co_await waitUntil(m_client.scope(), answered); !waited)
            co_return waited;
    }
    m_listed = listed;
    m_faults = faults;
    for (const auto &[id, synced] : m_types.asKeyValueRange()) {
        if (const QString mode = modes.value(id, "Ignore"); assignIfDifferent(synced->mode, mode))
            emit typeChanged(id);
    }
    co_return Ok();
}

QJsonArray Configuration::namespaceConditions() const
{
    QMap<std::pair<QString, QString>, QStringList> affected;
    for (const auto &[name, branch] : m_forest.branches().asKeyValueRange()) {
        for (const Condition &condition : m_forest.conditions(name))
            affected[{condition.type, condition.reason}].append(quoted(name));
    }
    QJsonArray conditions = m_faults;
    for (const auto &[kind, names] : affected.asKeyValueRange()) {
        const QString list = names.mid(0, 3).join(", ") + (names.size() > 3 ? " ..." : "");
        const QString subject = names.size() == 1 ? "Namespaces " + list + " is"
                                                  : QString::number(names.size()) + " namespaces " + list + " are";
        conditions.append(
            Condition{"NamespaceCondition", kind.first, subject + " affected by " + quoted(kind.second)}.toJson());
    }
    return conditions;
}

QList<Write> Configuration::statusWrites()
{
    QList<Write> writes;
    const QJsonObject current = objects.find({}, "config");
    if (current.isEmpty())
        return writes;
    QJsonArray resources;
    for (const auto &[spelling, id] : m_listed.asKeyValueRange()) {
        QJsonObject entry = m_types.value(id)->status(m_forest);
        entry["group"] = spelling.first;
        entry["resource"] = spelling.second;
        resources.append(entry);
    }
    QJsonObject wanted = current;
    putUnlessEmpty(wanted, "status.resources", resources);
    putUnlessEmpty(wanted, "status.conditions", namespaceConditions());
    addChange(writes, objects, current, wanted);
    return writes;
}

} // namespace tenure::sandbox
