#include "Planner.h"

#include "Access.h"
#include "NamespaceChecks.h"
#include "Secrets.h"
#include "SlurmWish.h"
#include "base/Merge.h"
#include "base/Tr.h"
#include "bos/Service.h"
#include "change/Restoring.h"
#include "hsm/GroupEdits.h"
#include "landlord/Planner.h"
#include "slurm/LocalTarget.h"
#include "yunikorn/Planner.h"

namespace tenure::site {

using change::Step;

Planner::Planner(Snapshot snapshot, const QList<Edit> &edits, PlanOptions options) : m_snapshot(std::move(snapshot))
{
    m_wish.endJobs = options.endJobs;
    m_given = edits;
    // A tenant's grant goes with it, and comes back if that is undone.
    for (const Edit &edit : edits) {
        const Target access = accessTarget(edit.target.name);
        const QJsonValue role = m_snapshot.currentValue(access);
        if (edit.target == tapms::tenantTarget(edit.target.name) && edit.after.isNull() && !role.isNull() &&
            std::ranges::count(edits, access, &Edit::target) == 0)
            m_given.append({access, role, {}});
    }
    std::sort(m_given.begin(), m_given.end(), [](const Edit &a, const Edit &b) { return a.target < b.target; });
    for (const Edit &edit : std::as_const(m_given))
        accept(edit);
    for (const TenantChange &change : std::as_const(m_tenants)) {
        for (const QString &ns : change.removedNamespaces(m_snapshot.namespaces.value))
            m_lostNamespaces += m_snapshot.namespaces->lostWith(ns);
    }
    m_lostNamespaces.removeDuplicates();
    m_problems += checkNamespaceEdits(m_snapshot, m_namespaceEdits, m_lostNamespaces);
    wishForNodes(m_wish, m_snapshot, m_edits, m_tenants, m_lostNamespaces);
}

void Planner::accept(const Edit &edit)
{
    // There is nothing to merge with yet, and Landlord's planner says so.
    if (landlord::isObjectsTarget(edit.target) && !m_snapshot.landlord.hasValue()) {
        m_edits.append(edit);
        return;
    }
    // Without YuniKorn's settings there is nothing to merge with, which its own planner says.
    if (yunikorn::isSettingTarget(edit.target) && !m_snapshot.queues.installation.hasValue()) {
        m_edits.append(edit);
        return;
    }
    const bool isHnc = hnc::kindOf(edit.target) != hnc::TargetKind::Other;
    if (isHnc && m_snapshot.isLoading(Part::Namespaces | Part::Propagation)) {
        m_problems.append({.code = "site.loading",
                           .message = Tr::tr("Tenure is still reading what HNC propagates. Wait a moment."),
                           .place = {.target = edit.target}});
        return;
    }
    const QJsonValue current = m_snapshot.currentValue(edit.target);
    const std::optional<QJsonValue> merged = mergeThreeWays(edit.before, edit.after, current);
    // What the user may not see is not known to be gone.
    const bool isTenant = edit.target == tapms::tenantTarget(edit.target.name);
    const Availability &store = isTenant ? static_cast<const Availability &>(m_snapshot.tenants) : m_snapshot.slurm;
    if (!merged && current.isNull() && store.isPartial && (isTenant || slurm::isSlurmTarget(edit.target))) {
        m_problems.append(
            {.code = "site.unavailable", .message = store.error.text(), .place = {.target = edit.target}});
        return;
    }
    if (!merged) {
        m_problems.append(
            {.code = "draft.clash",
             .message = Tr::tr("Someone else has changed this meanwhile, in a way that clashes with your edit."),
             .place = {.target = edit.target, .file = edit.target.part}});
        return;
    }
    if (lacksSecret(*merged) && !lacksSecret(current)) {
        m_problems.append(
            {.code = "draft.secret-missing",
             .message = Tr::tr("Tenure stores no passwords. Type the one that is marked as hidden again."),
             .place = {.target = edit.target, .file = edit.target.part}});
    }
    // An edit that is already in place keeps its beginning, which tells what may remain to be rolled out.
    m_edits.append({edit.target, *merged == current ? edit.before : current, *merged});
    if (slurm::isSlurmTarget(edit.target))
        m_wish.edits.append(m_edits.last());
    else if (isHnc)
        m_namespaceEdits.append(m_edits.last());
    else if (isTenant)
        m_tenants.append(TenantChange(m_snapshot, {edit.target, edit.before, *merged}, current));
}

QStringList Planner::clustersToSurvey() const
{
    return slurm::clustersToSurvey(m_snapshot.slurm, m_wish);
}

QStringList Planner::nodesToConfigure() const
{
    return site::nodesToConfigure(m_wish, m_snapshot);
}

TenantPhases Planner::planTenants(const QMap<QString, hnc::Contents> &contents) const
{
    return site::planTenants(m_snapshot, m_tenants, m_lostNamespaces, contents);
}

QList<Step> Planner::grantSteps() const
{
    QMap<QString, QString> roles;
    QMap<QString, QString> tenantNames;
    for (const Edit &edit : m_edits) {
        const tapms::Tenant *tenant = m_snapshot.tenant(edit.target.name);
        if (edit.target == accessTarget(edit.target.name))
            roles.insert(edit.target.name, edit.after.toString());
        if (tenant)
            tenantNames.insert(edit.target.name, tenant->spec.tenantName);
    }
    for (const TenantChange &change : m_tenants) {
        tenantNames.insert(change.name, change.isDeletion() ? change.base.tenantName : change.after.tenantName);
    }
    QList<Step> steps;
    for (auto it = roles.cbegin(); it != roles.cend(); ++it) {
        if (tenantNames.contains(it.key()))
            steps += accessSteps(m_snapshot, it.key(), tenantNames[it.key()], it.value());
    }
    return steps;
}

QStringList Planner::bootReminders(const QStringList &bootedGroups) const
{
    QStringList reminders;
    for (const TenantChange &change : m_tenants) {
        QStringList arriving = change.addedSinceBase();
        for (const QString &label : bootedGroups)
            arriving = without(arriving, change.afterGroups.value(hsm::GroupId::group(label)));
        if (!arriving.isEmpty() && m_snapshot.bos.hasValue()) {
            reminders.append(Tr::tr("Boot the new nodes of %1 with its session template:\n%2")
                                 .arg(change.name, bos::bootCommand(arriving)));
        }
    }
    return reminders;
}

QString Planner::summary() const
{
    QStringList parts;
    NameSet others;
    for (const TenantChange &change : m_tenants) {
        const int gained = int(change.addedSinceBase().size());
        const int lost = int(change.removedSinceBase().size());
        if (change.isDeletion())
            parts.append(Tr::tr("delete %1").arg(change.name));
        else if (change.base.tenantName.isEmpty())
            parts.append(Tr::tr("create %1").arg(change.name));
        else if (gained > 0 && lost == 0)
            parts.append(Tr::tr("give %1 %n node(s)", nullptr, gained).arg(change.name));
        else if (lost > 0 && gained == 0)
            parts.append(Tr::tr("take %n node(s) from %1", nullptr, lost).arg(change.name));
        else
            parts.append(Tr::tr("edit %1").arg(change.name));
        others.insert(change.name);
    }
    for (const Edit &edit : m_edits) {
        const Target &target = edit.target;
        if (hnc::kindOf(target) != hnc::TargetKind::Other)
            parts.append(hnc::describe(edit));
        else if (slurm::isSlurmTarget(target))
            parts.append(slurm::describe(edit));
        else if (const QString own = landlord::summaryOf(edit); !own.isEmpty())
            parts.append(own);
        else if (change::isLocalFile(target))
            parts.append(Tr::tr("edit %1").arg(target.name.section(u'/', -1)));
        else if (const auto group = hsm::groupOf(target))
            parts.append(Tr::tr("edit %1").arg(group->title()));
        else if (!target.part.isEmpty())
            parts.append(Tr::tr("edit %1 of %2").arg(target.part, target.name));
        else if (!others.contains(target.name))
            parts.append(Tr::tr("edit %1").arg(target.name));
    }
    const QString text = listed(parts, 4);
    return text.left(1).toUpper() + text.mid(1);
}

change::Plan Planner::plan(const TenantPhases &phases, const Findings &findings) const
{
    const hsm::Inventory &hardware =
        m_snapshot.hardware.hasValue() || !findings.hardware ? m_snapshot.hardware.value : *findings.hardware;
    const slurm::Phases slurm =
        slurm::plan(m_snapshot.slurm, findings.slurm, withHardware(m_wish, m_snapshot, hardware));
    change::Plan plan{summary(),       {},     m_problems + phases.problems + slurm.problems, slurm.confirmations,
                      slurm.followUps, m_given};
    const QStringList unknown = findings.hardware ? QStringList() : site::nodesToConfigure(m_wish, m_snapshot, true);
    if (!unknown.isEmpty()) {
        plan.problems.append({.code = "site.unavailable",
                              .message = Tr::tr("Slurm needs to know the hardware of %1. %2")
                                             .arg(listed(unknown), findings.hardware.error().text())});
    }

    QList<Step> shutdowns = phases.shutdowns;
    QList<Step> tenants = phases.steps;
    // Until the first tenant is written, no node has left, so a failure should end the drain.
    for (Step &step : shutdowns)
        step.onFailure = slurm.undrain;
    const auto firstWrite = std::ranges::find(tenants, QString("tapms.write"), &Step::kind);
    if (firstWrite != tenants.end() && slurm.before.isEmpty())
        firstWrite->onFailure = change::takingBack(slurm.undrain, {*firstWrite});

    plan.steps = slurm.drain + shutdowns + slurm.before;
    if (!plan.steps.isEmpty())
        plan.steps = phases.rehearsals + plan.steps;
    hsm::planGroupEdits(m_edits, plan.steps, plan.problems);
    plan.steps += tenants + grantSteps() + slurm.after;

    // First, since a halted tree holds up the tenants in it.
    const change::Plan namespaces = hnc::plan(m_snapshot.hncState(), m_namespaceEdits, findings.hnc);
    plan.steps = namespaces.steps + plan.steps;
    plan.problems += namespaces.problems;
    plan.confirmations += namespaces.confirmations + phases.confirmations;
    plan.followUps += namespaces.followUps + phases.followUps + bootReminders(slurm.groupsToBoot);

    slurm::planLocalFiles(m_edits, plan);
    yunikorn::plan(m_snapshot.queues, m_edits, plan);
    landlord::plan(m_edits, m_snapshot.landlord, plan);
    plan.confirmations.removeDuplicates();
    return plan;
}

} // namespace tenure::site
