#include "Delivery.h"

#include "Comparison.h"
#include "Steps.h"
#include "base/Quantity.h"
#include "base/Tr.h"
#include "base/Xname.h"
#include "change/ObjectStep.h"

namespace tenure::landlord {
namespace {

using Severity = Problem::Severity;

/// What the live object has in the fields that we set. Others may add labels, and the server adds defaults.
QJsonValue ownPart(const QJsonValue &live, const QJsonValue &wanted, const QString &key = {})
{
    // In these, a key too many is a limit, a rule or a branch too many.
    static const QStringList whole{"hard", "parameters", "ref", "namespaceSelector", "match"};
    if (!wanted.isObject() || !live.isObject() || whole.contains(key))
        return live;
    QJsonObject part;
    for (const QString &member : wanted.toObject().keys())
        part.insert(member, ownPart(live[member], wanted[member], member));
    return part;
}

/// The server respells quantities, 1.5Gi as 1536Mi.
QJsonObject withLiveSpellings(QJsonObject quota, const QJsonObject &live)
{
    QJsonObject hard = quota.value("spec")["hard"].toObject();
    for (const QString &key : hard.keys()) {
        const QString amount = live["spec"]["hard"][key].toString();
        if (Quantity::parse(amount) == Quantity::parse(hard.value(key).toString()))
            hard[key] = amount;
    }
    quota["spec"] = QJsonObject{{"hard", hard}};
    return quota;
}

QString whoseIs(const Object &live)
{
    if (const QString manager = live.manager(); !manager.isEmpty())
        return Tr::tr("%1 belongs to %2. Tenure leaves it alone: change it there, or rename the tenant.")
            .arg(live.title(), manager);
    if (const QString other = live.note(identityNote); !other.isEmpty()) {
        return Tr::tr(
                   "%1 belongs to another values file, %2. If that is this file, moved, set its “tenure.id” to “%2”.")
            .arg(live.title(), other);
    }
    return Tr::tr("%1 already exists, and was not made for this values file. Tenure adopts nothing: delete it, or "
                  "rename the tenant.")
        .arg(live.title());
}

bool revealsSecrets(const Object &role)
{
    const QJsonArray rules = role.json["rules"].toArray();
    return std::ranges::any_of(rules, [](const QJsonValue &rule) {
        const auto has = [&rule](const char *list, const NameSet &words) {
            return toSet(toStringList(rule[list])).intersects(words);
        };
        return has("apiGroups", {"", "*"}) && has("resources", {"secrets", "*"}) &&
               has("verbs", {"get", "list", "watch", "*"});
    });
}

} // namespace

Delivery::Delivery(const Edit &edit, const Cluster &cluster, change::Plan &plan)
    : m_target(edit.target), m_identity(edit.target.name), m_cluster(cluster), m_features(cluster.features()),
      m_plan(plan)
{
    const QJsonObject records = edit.after.toObject();
    for (auto it = records.begin(); it != records.end(); ++it)
        m_tenants.append(Tenant::fromRecord(it.key(), it.value()));
    const QString own = digest(m_identity);
    for (const kube::Collection<Object> &collection : cluster.objects) {
        for (const Object &object : collection.value) {
            const QString tenant = object.label(tenantLabel);
            // A copy that someone has made in another namespace is theirs.
            const QString home = object.kind == Kind::Namespace ? object.name() : object.ns();
            if (object.label(fileLabel) == own && (home.isEmpty() || home == tenant) && object.belongsTo(m_identity))
                m_owned[tenant].append(object);
        }
    }
}

void Delivery::addToPlan()
{
    if (!isClusterKnown())
        return;
    const bool hasNewPolicy = !m_tenants.isEmpty() && planPlatform();
    QList<Tenant> changed;
    NameSet wanted{QString()};
    for (const Tenant &tenant : std::as_const(m_tenants)) {
        wanted.insert(tenant.name);
        if (planTenant(tenant) || hasNewPolicy)
            changed.append(tenant);
    }
    if (!changed.isEmpty())
        m_plan.steps.append(enforcementStep(changed, m_features.policies ? hostPolicyName(m_identity) : QString()));
    for (auto it = m_owned.cbegin(); it != m_owned.cend(); ++it) {
        if (!wanted.contains(it.key()))
            planRemoval(it.key());
    }
    if (m_tenants.isEmpty() && m_owned.contains({}))
        m_plan.steps.append(joinedStep(Tr::tr("Delete the policy on host names"), deletions(m_owned.value({}))));
    warnOfWhatIsNotInEffect();
}

void Delivery::report(Severity severity, const char *code, const QString &message)
{
    m_plan.problems.append({.severity = severity, .code = code, .message = message, .place = {.target = m_target}});
}

bool Delivery::isClusterKnown()
{
    for (const KindInfo &info : kinds()) {
        const Availability store = m_cluster.of(info.kind);
        const bool isOptional = info.isCustom || info.kind == Kind::Policy || info.kind == Kind::PolicyBinding;
        if (store.isLive() || (store.isAbsent() && isOptional) || info.kind >= Kind::DomainConstraint)
            continue;
        report(Severity::Error, "site.unavailable",
               store.isLoading() ? Tr::tr("The cluster's objects are still loading.") : store.error.text());
        return false;
    }
    return true;
}

void Delivery::warnOfWhatIsNotInEffect()
{
    if (m_tenants.isEmpty())
        return;
    const Comparison comparison(m_cluster);
    QStringList mutated;
    NameSet chartOnly;
    for (const Tenant &tenant : std::as_const(m_tenants)) {
        chartOnly += toSet(tenant.chartOnlyKeys());
        if (!tenant.tolerations().isEmpty() || !tenant.affinity().isEmpty())
            mutated.append(tenant.name);
        if (m_features.mutators && !comparison.hasNodeFor(tenant))
            m_plan.problems.append(noNodeProblem(tenant.name));
    }
    const auto warn = [this](const QString &message) { report(Severity::Warning, "landlord.not-in-effect", message); };
    if (!m_features.flux)
        warn(Tr::tr("Flux is not installed, so the tenants' Flux sources and Kustomizations are not in effect."));
    else if (m_tenants.first().repository().isEmpty())
        warn(Tr::tr("The file has no “tenure.repository”, so the Flux sources are suspended and not in effect."));
    if (!m_features.mutators && !mutated.isEmpty())
        warn(Tr::tr("Gatekeeper's mutators are not installed, so the tolerations and affinity of %1 are not in effect.")
                 .arg(listed(mutated)));
    if (!m_features.policies)
        warn(Tr::tr("The cluster has no ValidatingAdmissionPolicy, which came with Kubernetes 1.30, so the allowed "
                    "hosts are not in effect."));
    if (!chartOnly.isEmpty())
        warn(Tr::tr("Only the site's own chart knows %1, so that is not in effect.").arg(listed(sorted(chartOnly))));
    m_plan.problems += checkMutators(m_cluster, m_tenants);
}

void Delivery::warnOfForeignRole(const Object &role)
{
    if (role.name() != readRole)
        return;
    if (revealsSecrets(role)) {
        report(Severity::Error, "landlord.role-reveals-secrets",
               Tr::tr("The cluster's own ClusterRole %1 can read secrets, so Tenure binds no group to it. Take that "
                      "right away first.")
                   .arg(readRole));
    }
    if (!role.manager().isEmpty()) {
        report(Severity::Warning, "landlord.chart-installed",
               Tr::tr("%1 manages ClusterRole %2, so this cluster seems to have the chart. Consider saving the file "
                      "for the chart instead.")
                   .arg(role.manager(), readRole));
    }
}

bool Delivery::mayWrite(const Object &wanted)
{
    const auto live = m_cluster.find(wanted.kind, wanted.key());
    if (!live)
        return true;
    if (!live->belongsTo(m_identity))
        report(Severity::Error, "landlord.not-ours", whoseIs(*live));
    else if (live->json["metadata"]["deletionTimestamp"].isString())
        report(Severity::Error, "landlord.being-deleted",
               Tr::tr("%1 is being deleted. Wait until it has gone.").arg(live->title()));
    else
        return true;
    return false;
}

/// Gives whether the policy changes.
bool Delivery::planPlatform()
{
    QList<Object> roles;
    QList<Object> policy;
    for (const Object &object : renderPlatform(m_identity, m_features)) {
        const auto live = m_cluster.find(object.kind, object.key());
        if (object.kind == Kind::ClusterRole && live && !live->belongsTo({}))
            warnOfForeignRole(*live);
        else if (object.kind == Kind::ClusterRole)
            roles.append(object);
        else if (mayWrite(object))
            policy.append(object);
    }
    if (const auto parts = puts(roles); !parts.isEmpty())
        m_plan.steps.append(joinedStep(Tr::tr("Set up the tenants' cluster roles"), parts));
    const auto parts = puts(policy);
    if (!parts.isEmpty())
        m_plan.steps.append(joinedStep(Tr::tr("Set up the policy on host names"), parts));
    return !parts.isEmpty();
}

/// Gives whether anything changes.
bool Delivery::planTenant(const Tenant &tenant)
{
    const QList<Object> wanted = render(tenant, m_identity, m_features);
    if (!std::ranges::all_of(wanted, [this](const Object &object) { return mayWrite(object); }))
        return false;
    QList<Object> surplus = m_owned.value(tenant.name);
    surplus.removeIf(
        [&wanted](const Object &live) { return std::ranges::count(wanted, live.title(), &Object::title) > 0; });
    // The namespace records what was applied, so rights are withdrawn before it says so.
    const QList<change::Step> parts = deletions(surplus) + puts(wanted);
    if (parts.isEmpty())
        return false;
    const bool exists = m_cluster.find(Kind::Namespace, tenant.name).has_value();
    m_plan.steps.append(
        joinedStep((exists ? Tr::tr("Update tenant %1") : Tr::tr("Create tenant %1")).arg(tenant.name), parts));
    return true;
}

void Delivery::planRemoval(const QString &tenant)
{
    const auto ns = m_cluster.find(Kind::Namespace, tenant);
    if (ns && !ns->belongsTo(m_identity)) {
        report(Severity::Warning, "landlord.not-ours",
               Tr::tr("Namespace %1 has another owner now, so all of that tenant is left as it is.").arg(tenant));
        return;
    }
    // What is in the namespace goes with it.
    QList<Object> objects = m_owned.value(tenant);
    objects.removeIf([](const Object &object) { return !object.ns().isEmpty(); });
    change::Step step = joinedStep(Tr::tr("Delete tenant %1").arg(tenant), deletions(objects));
    if (ns) {
        step.losses.append(Tr::tr("Deletes namespace %1, with all that is in it.").arg(tenant));
        m_plan.confirmations.append(tenant);
    }
    m_plan.steps.append(step);
}

QList<change::Step> Delivery::puts(const QList<Object> &objects) const
{
    QList<change::Step> steps;
    for (const Object &object : objects) {
        const auto live = m_cluster.find(object.kind, object.key());
        const kube::Resource resource = m_cluster.resource(object.kind).in(object.ns());
        QJsonObject after =
            live && object.kind == Kind::Quota ? withLiveSpellings(object.json, live->json) : object.json;
        after["apiVersion"] = resource.apiVersion();
        // A list's items come without these two.
        if (live) {
            after.remove("apiVersion");
            after.remove("kind");
        }
        if (const QJsonValue before = live ? ownPart(live->json, after) : QJsonValue(); before != after)
            steps.append(change::objectStep({}, resource, object.name(), before, after));
    }
    return steps;
}

QList<change::Step> Delivery::deletions(const QList<Object> &objects) const
{
    QList<change::Step> steps;
    for (const Object &live : objects) {
        // The labels are the precondition: they say that it is still ours.
        QJsonObject before = live.json;
        before.remove("apiVersion");
        before.remove("kind");
        before["metadata"] = QJsonObject{{"labels", live.json["metadata"]["labels"]}};
        steps.prepend(change::objectStep({}, m_cluster.resource(live.kind).in(live.ns()), live.name(), before, {}));
    }
    return steps;
}

} // namespace tenure::landlord
