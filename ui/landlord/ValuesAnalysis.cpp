#include "ValuesAnalysis.h"

#include "base/Tr.h"

namespace tenure::ui {
namespace {

ValuesStatus statusInFile(const Problems &problems, bool isNew, bool isEdited)
{
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    if (error != problems.end())
        return {Tone::Bad, Tr::tr("Errors"), error->message};
    if (isNew || isEdited)
        return {Tone::Edited, isNew ? Tr::tr("New") : Tr::tr("Edited"), Tr::tr("Not saved yet.")};
    if (!problems.isEmpty())
        return {Tone::Warning, Tr::tr("Warnings"), problems.first().message};
    return {Tone::Good, Tr::tr("Valid"), Tr::tr("The checks find nothing wrong.")};
}

ValuesStatus statusOnCluster(const landlord::Standing &standing, const landlord::Cluster &cluster)
{
    if (standing.state == landlord::Standing::State::Missing && cluster.of(landlord::Kind::Namespace).isPartial)
        return {Tone::Neutral, Tr::tr("Unknown"),
                Tr::tr("You may list only your own namespaces, and this is none of them.")};
    if (standing.state == landlord::Standing::State::Missing)
        return {Tone::Neutral, Tr::tr("Absent"), Tr::tr("The cluster does not have this tenant's namespace.")};
    if (standing.state == landlord::Standing::State::Differs)
        return {Tone::Warning, Tr::tr("Differs"), standing.differences.join(u'\n')};
    if (!standing.unknown.isEmpty()) {
        return {Tone::Neutral, Tr::tr("Unknown"),
                Tr::tr("These cannot be read, so they were not compared: %1.").arg(listed(standing.unknown))};
    }
    return {Tone::Good, Tr::tr("Matches"), Tr::tr("The cluster has this tenant as the file says.")};
}

} // namespace

ValuesAnalysis ValuesAnalysis::of(const Target &file, const landlord::Values &values,
                                  const Result<landlord::Values> &saved, const landlord::Cluster &cluster)
{
    const QList<landlord::Tenant> tenants = values.tenants();
    ValuesAnalysis analysis{values, landlord::inspect(values, file), {}, landlord::HostIndex(tenants)};
    QHash<QString, Problems> byTenant;
    for (const landlord::Finding &finding : std::as_const(analysis.findings))
        byTenant[finding.tenant].append(finding.problem);

    const landlord::Comparison comparison(cluster);
    for (const landlord::Tenant &tenant : tenants) {
        if (!comparison.hasNodeFor(tenant)) {
            Problem problem = landlord::noNodeProblem(tenant.name);
            problem.place = {.target = file, .field = pathText(landlord::tenantPath(tenant.name) << "affinity")};
            byTenant[tenant.name].append(problem);
            analysis.findings.append({problem, tenant.name});
        }
        const bool isNew = saved && !saved->has(tenant.name);
        const bool isEdited = saved && saved->tenant(tenant.name).values != tenant.values;
        analysis.rows.append(
            {tenant.name, (QStringList(tenant.name) + tenant.hosts() + tenant.groups()).join(u' '),
             statusInFile(byTenant.value(tenant.name), isNew, isEdited),
             cluster.hasValue() ? statusOnCluster(comparison.standingOf(tenant), cluster) : ValuesStatus()});
    }
    for (const Problem &problem : landlord::checkMutators(cluster, tenants))
        analysis.findings.append({problem});
    analysis.problems = landlord::problemsWithoutFixes(analysis.findings);
    return analysis;
}

Problems ValuesAnalysis::problemsOf(const QString &tenant) const
{
    Problems own;
    for (const landlord::Finding &finding : findings) {
        if (finding.tenant == tenant)
            own.append(finding.problem);
    }
    return own;
}

} // namespace tenure::ui
