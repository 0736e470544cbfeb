#include "TenantFindings.h"

#include "TenantChecks.h"
#include "base/Tr.h"
#include "hsm/GroupEdits.h"

namespace tenure::site {
namespace {

using Severity = Problem::Severity;

/// CSM's documents allow TAPMS a minute.
constexpr int settlingSeconds = 60;

QJsonArray membersJson(const NameSet &members)
{
    return QJsonArray::fromStringList(sorted(members));
}

/// The findings about one tenant.
class TenantExaminer
{
public:
    TenantExaminer(const Snapshot &snapshot, const Claims &claims, const tapms::Tenant &tenant)
        : m_snapshot(snapshot), m_claims(claims), m_tenant(tenant), m_manifest(tenant.manifest()),
          m_target(tapms::tenantTarget(tenant.meta.name))
    {
    }

    Problems run(const QDateTime &now)
    {
        m_problems = checkTenant(m_snapshot, m_claims, m_tenant.meta.name, m_manifest, m_tenant.spec);
        // While TAPMS is at work, differences are to be expected.
        if (!m_tenant.unsettled().isEmpty()) {
            checkProgress(now);
            return m_problems;
        }
        if (m_snapshot.hsm.isLive())
            compareWithHsm();
        if (m_snapshot.namespaces.isLive() && m_snapshot.hierarchies.isLive())
            compareWithNamespaces();
        checkLastApplied();
        return m_problems;
    }

private:
    Problem &add(const char *code, const QString &message, Severity severity = Severity::Error)
    {
        return m_problems.emplace_back(
            Problem{.severity = severity, .code = code, .message = message, .place = {.target = m_target}});
    }

    Fix edit(const QString &label, const tapms::Manifest &repaired) const
    {
        return {label, {{m_target, m_manifest.value(), repaired.value()}}};
    }

    /// TAPMS makes a missing group or namespace anew at the tenant's next write, whatever that changes.
    Fix nudge() const
    {
        return edit(Tr::tr("Have TAPMS Make It Again"),
                    m_manifest.withAnnotation("tenure/reconciled-after", m_tenant.meta.resourceVersion));
    }

    QStringList unlistedSubnamespaces() const
    {
        const hnc::Forest::Node *own = m_snapshot.namespaces->find(m_tenant.spec.tenantName);
        QStringList names = without(own ? own->children : QStringList(), toSet(m_tenant.spec.childNamespaces()));
        names.removeIf([this](const QString &name) {
            const hnc::Forest::Node *node = m_snapshot.namespaces->find(name);
            return node->terminating || !node->isSubnamespace();
        });
        return names;
    }

    void checkProgress(const QDateTime &now)
    {
        const QStringList leftovers = m_tenant.meta.deleting ? unlistedSubnamespaces() : QStringList();
        QString why = Tr::tr("The TAPMS operator's log, shown with the tenant, may say why.");
        if (!leftovers.isEmpty())
            why = Tr::tr("It cannot go while it has the subnamespace(s) %1.", nullptr, int(leftovers.size()))
                      .arg(listed(leftovers));
        else if (hasErrors(m_problems))
            why = std::ranges::find_if(m_problems, &Problem::isError)->message;
        else if (m_tenant.changedAt.secsTo(now) < settlingSeconds)
            return;
        const QString state = m_tenant.meta.deleting ? QStringLiteral("Deleting") : m_tenant.state;
        Problem &stuck =
            add("tenant.stuck", Tr::tr("Tenant %1 is stuck in %2. %3").arg(m_tenant.meta.name, state, why));
        if (m_tenant.meta.deleting)
            stuck.fix = edit(Tr::tr("Finish Deleting It"), tapms::Manifest());
    }

    void compareWithHsm()
    {
        const auto wanted = membersByGroup(m_tenant.spec);
        for (auto it = wanted.begin(); it != wanted.end(); ++it) {
            const hsm::GroupId &id = it.key();
            if (!m_snapshot.hsm->groups.contains(id)) {
                Problem &missing = add("drift.group-missing", Tr::tr("%1 does not exist.").arg(id.title()));
                missing.xnames = sorted(it.value());
                missing.fix = nudge();
                continue;
            }
            const NameSet members = toSet(m_snapshot.hsm->groups[id].members);
            NameSet lacking = it.value() - members;
            lacking.removeIf([this](const QString &xname) { return !m_snapshot.hsm->nodes.find(xname); });
            const NameSet extra = members - it.value() - m_claims.heldByOthersIn(id, m_tenant.meta.name);
            if (lacking.isEmpty() && extra.isEmpty())
                continue;
            QStringList sentences;
            if (!lacking.isEmpty())
                sentences << Tr::tr("%1 lacks %2, which tenant %3 lists.")
                                 .arg(id.title(), listed(sorted(lacking)), m_tenant.meta.name);
            if (!extra.isEmpty())
                sentences << Tr::tr("%1 holds %2, which tenant %3 does not list.")
                                 .arg(id.title(), listed(sorted(extra)), m_tenant.meta.name);
            Problem &drift = add("drift.members", (sentences << Tr::tr("TAPMS never repairs this.")).join(u' '));
            drift.xnames = sorted(lacking | extra);
            if (ownsGroup(m_snapshot, m_claims, m_tenant.meta.name, id)) {
                drift.fix = {Tr::tr("Make HSM Match the Tenant"),
                             {{hsm::groupTarget(id), membersJson(members), membersJson((members | lacking) - extra)}}};
            }
        }
    }

    void compareWithNamespaces()
    {
        const tapms::Spec &spec = m_tenant.spec;
        QStringList missing = spec.childNamespaces() << spec.tenantName;
        missing.removeIf([this](const QString &ns) { return m_snapshot.namespaces->find(ns) != nullptr; });
        if (!missing.isEmpty()) {
            add("drift.namespace-missing", Tr::tr("Tenant %1 lacks its namespace(s) %2.", nullptr, int(missing.size()))
                                               .arg(m_tenant.meta.name, listed(missing)))
                .fix = nudge();
        }
        for (const QString &name : unlistedSubnamespaces()) {
            if (const QString suffix = spec.suffixIn(name); suffix != name) {
                add("drift.namespace-left",
                    Tr::tr("Namespace %1 is named like a child of %2, which does not list it.")
                        .arg(name, m_tenant.meta.name),
                    Severity::Warning)
                    .fix = edit(Tr::tr("List %1 as a Child").arg(suffix),
                                m_manifest.withList("childnamespaces", spec.children + QStringList{suffix}));
            }
        }
    }

    void checkLastApplied()
    {
        const auto applied = m_tenant.lastApplied.isEmpty() ? Error() : JsonText::parse(m_tenant.lastApplied);
        const QStringList lost = applied ? without(m_tenant.spec.childNamespaces(),
                                                   toSet(tapms::Spec::read(applied->root()["spec"]).childNamespaces()))
                                         : QStringList();
        if (!lost.isEmpty()) {
            add("tenant.stale-last-applied",
                Tr::tr("The file last given to “kubectl apply” (last-applied-configuration) lacks %1, so applying it "
                       "again would delete that. "
                       "Export the manifest of %2, and apply that in its place.")
                    .arg(listed(lost), m_tenant.meta.name),
                Severity::Warning);
        }
    }

    const Snapshot &m_snapshot;
    const Claims &m_claims;
    const tapms::Tenant &m_tenant;
    const tapms::Manifest m_manifest;
    const Target m_target;
    Problems m_problems;
};

Problems findLeftGroups(const Snapshot &snapshot, const Claims &claims)
{
    const QString prefix = snapshot.nameRule->prefix();
    const auto namesTenant = [&](const QString &tag) {
        return snapshot.tenant(tag) || (!prefix.isEmpty() && tag.startsWith(prefix));
    };
    const auto namesBusyTenant = [&](const QString &tag) {
        return snapshot.tenant(tag) && !snapshot.tenant(tag)->unsettled().isEmpty();
    };
    Problems problems;
    for (const hsm::Group &group : snapshot.hsm->groups) {
        if (!claims.ofGroup(group.id).isEmpty() || std::ranges::any_of(group.tags, namesBusyTenant) ||
            !(group.isTenantExclusive() || std::ranges::any_of(group.tags, namesTenant)))
            continue;
        const bool blocks = group.isTenantExclusive() && !group.members.isEmpty();
        const QString sentence = blocks ? Tr::tr("%1 belongs to no tenant, and keeps all tenants from its nodes.")
                                        : Tr::tr("%1 was made for a tenant that no longer uses it.");
        const Target target = hsm::groupTarget(group.id);
        problems.append({blocks ? Severity::Error : Severity::Warning,
                         "drift.group-left",
                         sentence.arg(group.id.title()),
                         {.target = target},
                         group.members,
                         {Tr::tr("Delete the Group"), {{target, QJsonArray::fromStringList(group.members), {}}}}});
    }
    return problems;
}

Problems findLeftNamespaces(const Snapshot &snapshot, const Claims &claims)
{
    const hnc::Forest::Node *top = snapshot.namespaces->find("tenants");
    Problems problems;
    for (const QString &name : top ? top->children : QStringList()) {
        const hnc::Forest::Node *node = snapshot.namespaces->find(name);
        if (node->isSubnamespace() && !node->terminating && claims.ofNamespace(name).isEmpty()) {
            problems.append(
                {.severity = Severity::Warning,
                 .code = "drift.namespace-left",
                 .message =
                     Tr::tr("Namespace %1 belongs to no tenant. Delete it once nothing in it is needed.").arg(name),
                 .place = {.target = hnc::namespaceTarget(name)}});
        }
    }
    return problems;
}

} // namespace

Problems examineTenants(const Snapshot &snapshot, const QDateTime &now)
{
    if (!snapshot.tenants.hasValue())
        return {};
    Problems problems;
    const Claims claims(snapshot);
    for (const tapms::Tenant &tenant : snapshot.tenants.value)
        problems += TenantExaminer(snapshot, claims, tenant).run(now);
    // What seems left behind may belong to a tenant that this user cannot see.
    if (snapshot.tenants.isPartial)
        return problems;
    if (snapshot.tenants.isLive() && snapshot.hsm.isLive())
        problems += findLeftGroups(snapshot, claims);
    if (snapshot.tenants.isLive() && snapshot.namespaces.isLive())
        problems += findLeftNamespaces(snapshot, claims);
    return problems;
}

} // namespace tenure::site
