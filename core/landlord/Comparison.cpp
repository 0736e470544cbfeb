#include "Comparison.h"

#include "base/Quantity.h"
#include "base/Tr.h"
#include "base/Xname.h"

namespace tenure::landlord {
namespace {

/// `lacking` and `extra` are sentences that take a list of names.
void compareNames(const NameSet &wanted, const NameSet &live, const QString &lacking, const QString &extra,
                  QStringList &differences)
{
    if (!live.contains(wanted))
        differences.append(lacking.arg(listed(sorted(wanted - live))));
    if (!wanted.contains(live))
        differences.append(extra.arg(listed(sorted(live - wanted))));
}

void noteDifference(const QString &what, const QString &live, const QString &wanted, QStringList &differences)
{
    const auto shown = [](const QString &text) { return text.isEmpty() ? Tr::tr("not set") : text; };
    differences.append(Tr::tr("%1: %2 on the cluster, %3 in the file.").arg(what, shown(live), shown(wanted)));
}

} // namespace

Comparison::Comparison(Cluster cluster) : m_cluster(std::move(cluster))
{
    const kube::Collection<Object> mutators = m_cluster.of(Kind::Assign);
    for (const Object &mutator : mutators.value) {
        for (const QString &ns : toStringList(mutator.json["spec"]["match"]["namespaces"]))
            m_mutators.insert(ns, mutator);
    }
}

Standing Comparison::standingOf(const Tenant &tenant) const
{
    const auto ns = m_cluster.find(Kind::Namespace, tenant.name);
    if (!ns || ns->json["metadata"]["deletionTimestamp"].isString())
        return {};
    Standing standing;
    const auto canRead = [&](std::initializer_list<Kind> needed) {
        const qsizetype before = standing.unknown.size();
        for (const Kind kind : needed) {
            if (const Availability store = m_cluster.of(kind); !store.hasValue() && !store.isAbsent())
                standing.unknown.append(infoOf(kind).name);
        }
        return standing.unknown.size() == before;
    };
    if (canRead({Kind::RoleBinding}))
        compareGroups(tenant, standing.differences);
    if (canRead({Kind::Quota}))
        compareQuota(tenant, standing.differences);
    if (canRead({Kind::DomainConstraint, Kind::Policy, Kind::PolicyBinding}))
        compareHosts(tenant, standing.differences);
    if (canRead({Kind::GitRepository, Kind::Kustomization}) && m_cluster.features().flux)
        compareFlux(tenant, standing.differences);
    if (canRead({Kind::Assign}) && m_cluster.features().mutators)
        compareMutators(tenant, standing.differences);
    standing.state = standing.differences.isEmpty() ? Standing::State::Matches : Standing::State::Differs;
    return standing;
}

void Comparison::compareGroups(const Tenant &tenant, QStringList &differences) const
{
    QHash<QString, NameSet> bound;
    for (const Object &binding : m_cluster.inNamespace(Kind::RoleBinding, tenant.name)) {
        for (const QJsonValue &subject : itemsOf(binding.json["subjects"])) {
            if (subject["kind"] == "Group" && binding.json["roleRef"]["kind"] == "ClusterRole")
                bound[binding.json["roleRef"]["name"].toString()].insert(subject["name"].toString());
        }
    }
    compareNames(toSet(tenant.groups()), bound[readRole], Tr::tr("Read access is missing for %1."),
                 Tr::tr("The cluster also gives read access to %1."), differences);
    compareNames(toSet(tenant.execGroups()), bound[execRole], Tr::tr("Exec is missing for %1."),
                 Tr::tr("The cluster also allows exec to %1."), differences);
}

void Comparison::compareQuota(const Tenant &tenant, QStringList &differences) const
{
    for (const QString &resource : quotaResources()) {
        // A chart may count limits or requests. Of several quotas, the lowest binds.
        QString live;
        for (const QString &key : {"limits." + resource, resource, "requests." + resource}) {
            const bool isSettled = !live.isEmpty();
            for (const Object &quota : isSettled ? QList<Object>() : m_cluster.inNamespace(Kind::Quota, tenant.name)) {
                const QString amount = quota.json["spec"]["hard"][key].toString();
                if (!amount.isEmpty() && (live.isEmpty() || Quantity::parse(amount) < Quantity::parse(live)))
                    live = amount;
            }
        }
        if (const QString wanted = tenant.quota(resource); Quantity::parse(live) != Quantity::parse(wanted))
            noteDifference(resource == u"cpu" ? Tr::tr("CPU quota") : Tr::tr("Memory quota"), live, wanted,
                           differences);
    }
}

void Comparison::compareHosts(const Tenant &tenant, QStringList &differences) const
{
    const Object ns = *m_cluster.find(Kind::Namespace, tenant.name);
    const QString policy = hostPolicyName(ns.note(identityNote));
    NameSet live;
    if (const auto constraint = m_cluster.find(Kind::DomainConstraint, tenant.name)) {
        live = toSet(toStringList(constraint->json["spec"]["parameters"]["domains"]));
    } else if (m_cluster.find(Kind::Policy, policy) && m_cluster.find(Kind::PolicyBinding, policy)) {
        live = toSet(ns.note(hostsNote).split(u',', Qt::SkipEmptyParts));
    } else {
        differences.append(Tr::tr("No policy limits its host names."));
        return;
    }
    // The prefix may be set in another of the chart's values files.
    if (tenant.settings.hostPrefix.isEmpty()) {
        const NameSet all = live - toSet(tenant.domains());
        for (const QString &host : all) {
            if (host.startsWith(tenant.name + u'.') && all.contains("*." + host) && ns.note(identityNote).isEmpty())
                live -= {host, "*." + host};
        }
    }
    compareNames(toSet(tenant.hosts()), live, Tr::tr("The cluster does not allow %1."),
                 Tr::tr("The cluster also allows %1."), differences);
}

void Comparison::compareFlux(const Tenant &tenant, QStringList &differences) const
{
    const QString key = tenant.name + u'/' + tenant.name;
    const auto source = m_cluster.find(Kind::GitRepository, key);
    const auto kustomization = m_cluster.find(Kind::Kustomization, key);
    if (!source || !kustomization) {
        differences.append(Tr::tr("Its Flux source or Kustomization is missing."));
        return;
    }
    const auto compare = [&differences](const QString &what, const QJsonValue &live, const QString &wanted) {
        if (!wanted.isEmpty() && live != wanted)
            noteDifference(what, live.toString(), wanted, differences);
    };
    compare(Tr::tr("Flux branch"), source->json["spec"]["ref"]["branch"], tenant.branch());
    compare(Tr::tr("Flux path"), kustomization->json["spec"]["path"].toString(defaultFluxPath), tenant.fluxPath());
    compare(Tr::tr("Repository"), source->json["spec"]["url"], tenant.repository());
}

void Comparison::compareMutators(const Tenant &tenant, QStringList &differences) const
{
    const auto agrees = [&](const QString &location, const QJsonValue &wanted, bool isEmpty) {
        QList<QJsonValue> forced;
        for (const Object &mutator : m_mutators.values(tenant.name)) {
            if (mutator.json["spec"]["location"] == location)
                forced.append(mutator.json["spec"]["parameters"]["assign"]["value"]);
        }
        // A chart makes mutators of its own for a node pool.
        return isEmpty ? forced.isEmpty() || tenant.values.contains("nodePool") : forced.contains(wanted);
    };
    if (!agrees("spec.tolerations", tenant.tolerations(), tenant.tolerations().isEmpty()))
        differences.append(Tr::tr("Its pods get other tolerations than the file says."));
    if (!agrees("spec.affinity", tenant.affinity(), tenant.affinity().isEmpty()))
        differences.append(Tr::tr("Its pods get another affinity than the file says."));
}

bool Comparison::hasNodeFor(const Tenant &tenant) const
{
    const QByteArray key = compactJson({{"tolerations", tenant.tolerations()}, {"affinity", tenant.affinity()}});
    if (!m_hasNode.contains(key)) {
        const NodeRule rule(tenant);
        const auto allowed = [&rule](const Node &node) { return rule.allows(node); };
        m_hasNode.insert(key, m_cluster.nodes->isEmpty() || std::ranges::any_of(m_cluster.nodes.value, allowed));
    }
    return m_hasNode.value(key);
}

Problem noNodeProblem(const QString &tenant)
{
    return {
        .severity = Problem::Severity::Warning,
        .code = "landlord.no-nodes",
        .message =
            Tr::tr("The tolerations and affinity of %1 allow no node of this cluster, so its pods would stay pending.")
                .arg(tenant)};
}

} // namespace tenure::landlord
