#include "Comparison.h"

#include "base/Tr.h"
#include "base/Xname.h"

namespace tenure::landlord {

namespace {

/// The usual name of a kind's resource. A webhook's rules know no other.
QString resourceOfKind(const QString &kind)
{
    const QString name = kind.toLower();
    if (name.endsWith(u'y') && !QStringView(u"aeiou").contains(name.at(std::max<qsizetype>(name.size() - 2, 0))))
        return name.chopped(1) + "ies";
    if (name == u"endpoints")
        return name;
    return name + (name.endsWith(u's') || name.endsWith(u'x') || name.endsWith(u"ch") ? "es" : "s");
}

bool watches(const QJsonArray &rules, const QString &group, const QString &kind)
{
    return std::ranges::any_of(rules, [&](const QJsonValue &rule) {
        const auto has = [&rule](const char *list, const QString &word) {
            const QStringList words = toStringList(rule[list]);
            return words.contains(word) || words.contains("*") || words.contains("*/*");
        };
        return has("apiGroups", group) && has("resources", resourceOfKind(kind)) && has("operations", "CREATE");
    });
}

QJsonArray gatekeeperRules(const Cluster &cluster)
{
    QJsonArray rules;
    const kube::Collection<Object> configurations = cluster.of(Kind::MutatingWebhooks);
    for (const Object &configuration : configurations.value) {
        for (const QJsonValue &webhook : itemsOf(configuration.json["webhooks"])) {
            const QJsonArray own =
                webhook["name"].toString().endsWith(u"gatekeeper.sh") ? webhook["rules"].toArray() : QJsonArray();
            for (const auto &rule : own)
                rules.append(rule);
        }
    }
    return rules;
}

} // namespace

Problems checkMutators(const Cluster &cluster, const QList<Tenant> &tenants)
{
    if (!cluster.of(Kind::Assign).hasValue() || !cluster.of(Kind::MutatingWebhooks).hasValue())
        return {};
    QMap<QString, Object> mutators = cluster.of(Kind::Assign).value;
    for (const Tenant &tenant : tenants) {
        for (const Object &object : render(tenant, {}, {.flux = false})) {
            if (object.kind == Kind::Assign)
                mutators.insert(object.name(), object);
        }
    }
    const QJsonArray rules = gatekeeperRules(cluster);
    QMap<QString, NameSet> idle; // By kind.
    for (const Object &mutator : std::as_const(mutators)) {
        for (const QJsonValue &target : itemsOf(mutator.json["spec"]["applyTo"])) {
            for (const QString &kind : toStringList(target["kinds"])) {
                const auto isWatched = [&](const QString &group) { return watches(rules, group, kind); };
                if (std::ranges::none_of(toStringList(target["groups"]), isWatched))
                    idle[kind].insert(mutator.name());
            }
        }
    }
    Problems problems;
    for (auto it = idle.cbegin(); it != idle.cend(); ++it) {
        problems.append(
            {.severity = Problem::Severity::Warning,
             .code = "landlord.unwatched-mutator",
             .message = Tr::tr("Gatekeeper's mutating webhook does not watch the kind %1, so these mutators do "
                               "nothing: %2. Add %3 to the webhook's rules.")
                            .arg(it.key(), listed(sorted(*it)), resourceOfKind(it.key()))});
    }
    return problems;
}

} // namespace tenure::landlord
