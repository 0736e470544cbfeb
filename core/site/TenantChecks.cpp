#include "TenantChecks.h"

#include "base/Tr.h"
#include "kube/Syntax.h"
#include "tapms/Checks.h"

namespace tenure::site {
namespace {

/// The checks of one tenant that need the rest of the site.
class SiteChecker
{
public:
    SiteChecker(const Snapshot &snapshot, const Claims &claims, tapms::Report &report, const tapms::Spec &spec)
        : m_snapshot(snapshot), m_claims(claims), m_report(report), m_manifest(report.manifest()), m_spec(spec),
          m_live(snapshot.tenant(report.name()))
    {
    }

    void run()
    {
        if (kube::isDnsLabel(m_spec.tenantName) && checkName()) {
            checkChildren();
            checkHyphens();
        }
        for (qsizetype i = 0; i < m_spec.resources.size(); ++i) {
            const tapms::Resource &resource = m_spec.resources[i];
            if (!resource.groupLabel.isEmpty())
                checkGroup(i, hsm::GroupId::group(resource.groupLabel.toLower()));
            if (!resource.partition.isEmpty())
                checkGroup(i, hsm::GroupId::partition(resource.partition));
            checkUnchangeable(i);
            checkRoles(i);
            checkHolders(i);
        }
    }

private:
    bool checkName()
    {
        const QString &name = m_spec.tenantName;
        const bool isNew = !m_live || m_live->spec.tenantName != name;
        const hnc::Forest::Node *existing = m_snapshot.namespaces->find(name);
        const QStringList others = m_claims.ofNamespace(name, m_report.name());
        const QString fixed = m_live && isNew ? whyNameIsFixed(m_snapshot, *m_live) : QString();
        if (!fixed.isEmpty()) {
            m_report.add("tenant.name-changed", "tenantname", fixed).fix = use("tenantname", m_live->spec.tenantName);
        } else if (!m_snapshot.nameRule->allows(name)) {
            const QString prefix = m_snapshot.nameRule->prefix();
            Problem &problem = m_report.add(
                "tenant.wrong-prefix", "tenantname",
                prefix.isEmpty()
                    ? Tr::tr("HNC does not manage the name “%1”, so the tenant would stay New.").arg(name)
                    : Tr::tr("Tenant names on this site start with “%1”; “%2” would stay New.").arg(prefix, name));
            if (!prefix.isEmpty())
                problem.fix = use("tenantname", prefix + (prefix.endsWith(u'-') ? "" : "-") + name);
        } else if (!others.isEmpty()) {
            m_report.add("tenant.shared-name", "tenantname",
                         Tr::tr("Tenant %1 has the namespace %2 too, and deleting either tenant would destroy it. "
                                "Choose another name.")
                             .arg(listed(others), name));
        } else if (existing && (isNew || existing->subnamespaceOf != u"tenants")) {
            m_report.add("tenant.namespace-exists", "tenantname",
                         Tr::tr("A namespace %1 exists already. Choose another name, or delete it first.").arg(name));
        } else {
            return true;
        }
        return false;
    }

    void checkChildren()
    {
        for (qsizetype i = 0; i < m_spec.children.size(); ++i) {
            const QString name = m_spec.childNamespace(m_spec.children[i]);
            const hnc::Forest::Node *existing = m_snapshot.namespaces->find(name);
            if ((existing && existing->subnamespaceOf != m_spec.tenantName) ||
                !m_claims.ofNamespace(name, m_report.name()).isEmpty()) {
                const QString field = QString("childnamespaces[%1]").arg(i);
                m_report
                    .add("tenant.namespace-exists", field,
                         Tr::tr("The name %1 is taken by a namespace outside this tenant.").arg(name))
                    .fix = m_report.fix(Tr::tr("Remove It"), m_manifest.with(field, {}));
            }
        }
    }

    void checkHyphens()
    {
        const QStringList known = m_live ? m_live->status.children : QStringList();
        const QStringList listedBefore = m_live ? m_live->spec.childNamespaces() : QStringList();
        for (const QString &name : tapms::namespacesMistakenForRemoved(m_spec, known)) {
            const hnc::Forest::Node *node = m_snapshot.namespaces->find(name);
            if (!node || node->terminating || node->subnamespaceOf != m_spec.tenantName || listedBefore.contains(name))
                continue;
            const QString suffix = name.sliced(m_spec.tenantName.size() + 1);
            m_report
                .add("tenant.hyphen-trap", "childnamespaces",
                     Tr::tr("TAPMS misreads the hyphens in this tenant's names, and would delete namespace %1.")
                         .arg(name))
                .fix = m_report.fix(Tr::tr("List %1 as a Child").arg(suffix),
                                    m_manifest.withList("childnamespaces", m_spec.children + QStringList{suffix}));
        }
    }

    void checkGroup(qsizetype index, const hsm::GroupId &id)
    {
        if (ownsGroup(m_snapshot, m_claims, m_report.name(), id))
            return;
        const QString field = tapms::resourcePath(index, id.isPartition ? "hsmpartitionname" : "hsmgrouplabel");
        const QStringList others = m_claims.ofGroup(id, m_report.name());
        Problem &problem = m_report.add(
            "tenant.group-taken", field,
            others.isEmpty()
                ? Tr::tr("%1 exists already. TAPMS would adopt it, and delete it with this tenant.").arg(id.title())
                : Tr::tr("Tenant %1 uses %2 too, and deleting either tenant would delete it.")
                      .arg(listed(others), id.title()));
        for (int number = 1; problem.fix.edits.isEmpty(); ++number) {
            const QString suffix = QString::number(number);
            const hsm::GroupId other{id.isPartition, id.isPartition ? u'p' + suffix : id.name + suffix};
            if (!m_snapshot.hsm->groups.contains(other) && m_claims.ofGroup(other).isEmpty())
                problem.fix = use(field, other.name);
        }
    }

    void checkUnchangeable(qsizetype index)
    {
        const tapms::Resource &resource = m_spec.resources[index];
        const tapms::Resource *applied = m_live ? m_live->status.resource(resource.type) : nullptr;
        if (!applied || m_spec.resource(resource.type) != &resource)
            return;
        const auto refuse = [&](const char *key, const QJsonValue &value, const QString &message) {
            const QString field = tapms::resourcePath(index, key);
            m_report.add("tenant.unchangeable", field, message).fix =
                m_report.fix(Tr::tr("Change It Back"), m_manifest.with(field, value));
        };
        if (applied->exclusive != resource.exclusive) {
            refuse("enforceexclusivehsmgroups", applied->exclusive,
                   Tr::tr("HSM cannot change whether a group is exclusive, so TAPMS refuses this."));
        }
        if (!toSet(applied->xnames).intersects(toSet(resource.xnames)))
            return;
        if (applied->exclusive && !applied->groupLabel.isEmpty() &&
            applied->groupLabel.compare(resource.groupLabel, Qt::CaseInsensitive) != 0) {
            refuse("hsmgrouplabel", applied->groupLabel,
                   Tr::tr("TAPMS cannot relabel an exclusive group that keeps its nodes. Release them first."));
        }
        if (!applied->partition.isEmpty() && !resource.partition.isEmpty() &&
            applied->partition != resource.partition) {
            refuse("hsmpartitionname", applied->partition,
                   Tr::tr("TAPMS cannot move nodes between partitions. Apply the tenant without a partition first."));
        }
    }

    void checkRoles(qsizetype index)
    {
        const tapms::Resource &resource = m_spec.resources[index];
        if (!m_snapshot.hsm.hasValue() || resource.role().isEmpty())
            return;
        QStringList unknown;
        QStringList wrongRole;
        QStringList empty;
        for (const QString &xname : resource.xnames) {
            const hsm::Node *node = m_snapshot.hsm->nodes.find(xname);
            if (const auto place = node ? std::nullopt : Xname::parse(xname); place && place->text() == xname)
                unknown.append(xname);
            else if (node && node->role != resource.role())
                wrongRole.append(xname);
            else if (node && node->isEmptySlot())
                empty.append(xname);
        }
        refuseNodes("tenant.unknown-node", index, unknown, Tr::tr("HSM has no node %1.").arg(listed(unknown)));
        refuseNodes("tenant.wrong-role", index, wrongRole,
                    Tr::tr("The role of %1 is not %2, so TAPMS refuses every edit of the tenant.")
                        .arg(listed(wrongRole), resource.role()));
        refuseNodes("tenant.empty-slot", index, empty, Tr::tr("The slot of %1 is empty.").arg(listed(empty)));
    }

    void checkHolders(qsizetype index)
    {
        const tapms::Resource &resource = m_spec.resources[index];
        QMap<QString, QStringList> contested;
        QMap<QString, QStringList> shared;
        for (const QString &xname : resource.xnames) {
            for (const QString &other : m_claims.ofNode(xname, m_report.name()))
                (m_claims.isClaimedExclusively(xname) ? contested : shared)[other].append(xname);
        }
        for (auto it = contested.cbegin(); it != contested.cend(); ++it) {
            Problem &problem = m_report.add(
                "tenant.node-held", tapms::resourcePath(index, "xnames"),
                Tr::tr("Tenant %1 has %2 too, and an exclusive node has one owner.").arg(it.key(), listed(it.value())),
                it.value());
            const tapms::Tenant *holder = m_snapshot.tenant(it.key());
            const bool hadThem = m_live && m_live->spec.xnames().contains(it->first());
            if (holder && !hadThem) {
                problem.fix = {Tr::tr("Move Them from %1").arg(it.key()),
                               {{tapms::tenantTarget(it.key()), holder->manifest().value(),
                                 holder->manifest().withoutNodes(toSet(it.value())).value()}}};
            } else {
                problem.fix = m_report.fix(Tr::tr("Remove Them"), m_manifest.withoutNodes(toSet(it.value())));
            }
        }
        for (auto it = shared.cbegin(); it != shared.cend(); ++it) {
            m_report
                .add("tenant.node-shared", tapms::resourcePath(index, "xnames"),
                     Tr::tr("Tenant %1 has %2 too; neither group is exclusive.").arg(it.key(), listed(it.value())),
                     it.value())
                .severity = Problem::Severity::Warning;
        }
    }

    void refuseNodes(const char *code, qsizetype index, const QStringList &xnames, const QString &message)
    {
        if (!xnames.isEmpty()) {
            m_report.add(code, tapms::resourcePath(index, "xnames"), message, xnames).fix =
                m_report.fix(Tr::tr("Remove Them"), m_manifest.withoutNodes(toSet(xnames)));
        }
    }

    Fix use(const QString &field, const QString &value) const
    {
        return m_report.fix(Tr::tr("Use %1").arg(value), m_manifest.with(field, value));
    }

    const Snapshot &m_snapshot;
    const Claims &m_claims;
    tapms::Report &m_report;
    const tapms::Manifest &m_manifest;
    const tapms::Spec &m_spec;
    const tapms::Tenant *m_live;
};

} // namespace

Problems checkTenant(const Snapshot &snapshot, const Claims &claims, const QString &name,
                     const tapms::Manifest &manifest)
{
    return checkTenant(snapshot, claims, name, manifest, manifest.spec());
}

Problems checkTenant(const Snapshot &snapshot, const Claims &claims, const QString &name,
                     const tapms::Manifest &manifest, const tapms::Spec &spec)
{
    tapms::Report report(name, manifest);
    tapms::checkManifest(report, spec);
    SiteChecker(snapshot, claims, report, spec).run();
    return report.problems();
}

Problems excuseStanding(Problems problems, const Problems &already)
{
    // The last would not be refused, but any write sets it off.
    static const NameSet neverExcused{"tenant.unknown-node", "tenant.wrong-role", "tenant.hyphen-trap"};
    for (Problem &problem : problems) {
        const auto isSame = [&problem](const Problem &old) {
            return old.code == problem.code &&
                   (problem.xnames.isEmpty() ? old.message == problem.message
                                             : toSet(old.xnames).contains(toSet(problem.xnames)));
        };
        if (!neverExcused.contains(problem.code) && std::ranges::any_of(already, isSame))
            problem.severity = Problem::Severity::Warning;
    }
    return problems;
}

QString whyNameIsFixed(const Snapshot &snapshot, const tapms::Tenant &tenant)
{
    const hnc::Forest::Node *own = snapshot.namespaces->find(tenant.spec.tenantName);
    const bool isShared = std::ranges::any_of(snapshot.tenants.value, [&tenant](const tapms::Tenant &other) {
        return other.meta.name != tenant.meta.name && other.spec.tenantName == tenant.spec.tenantName;
    });
    if (isShared || (snapshot.namespaces.hasValue() && (!own || own->subnamespaceOf != u"tenants")))
        return {};
    return Tr::tr("The name cannot change: TAPMS would make a second tree of namespaces and orphan the first.");
}

bool ownsGroup(const Snapshot &snapshot, const Claims &claims, const QString &tenant, const hsm::GroupId &id)
{
    const auto group = snapshot.hsm->groups.constFind(id);
    return claims.ofGroup(id, tenant).isEmpty() &&
           (group == snapshot.hsm->groups.cend() || group->tags.contains(tenant));
}

} // namespace tenure::site
