#include "Planner.h"

#include "Checks.h"
#include "Delivery.h"
#include "Identity.h"
#include "base/Tr.h"
#include "base/Xname.h"
#include "change/LocalFile.h"

#include <QFileInfo>

namespace tenure::landlord {
namespace {

/// Only what an edit adds can block it, or a file with an old fault could never be improved.
Problems problemsOfEdit(const Target &file, const Result<Values> &before, const Values &after)
{
    NameSet standing;
    for (const Finding &finding : before ? inspect(*before, file) : Findings())
        standing.insert(finding.tenant + u'/' + finding.problem.message);
    Findings findings = inspect(after, file);
    const auto stood = [&standing](const Finding &finding) {
        return standing.contains(finding.tenant + u'/' + finding.problem.message);
    };
    findings.removeIf([&stood](const Finding &finding) { return stood(finding) && !finding.problem.isError(); });
    for (Finding &finding : findings) {
        if (stood(finding))
            finding.problem.severity = Problem::Severity::Warning;
    }
    return problemsOf(findings, after);
}

void planSave(const Edit &edit, change::Plan &plan)
{
    const auto before = Values::parse(edit.before.toString());
    const auto after = Values::parse(edit.after.toString());
    if (!after) {
        plan.problems.append(unreadable(after.error(), edit.target));
        return;
    }
    if (!edit.after.isNull())
        plan.problems += problemsOfEdit(edit.target, before, *after);
    change::Step step = change::saveFileStep(edit);
    step.reason = Tr::tr("Where the site's chart deploys this file, it takes effect once you commit and merge it.");
    for (const QString &name : before ? without(before->names(), toSet(after->names())) : QStringList()) {
        step.losses.append(
            Tr::tr("Tenant %1 is removed or renamed. Deploying this file deletes its namespace, with all "
                   "that is in it.")
                .arg(name));
    }
    plan.steps.append(step);
}

} // namespace

void plan(const QList<Edit> &edits, const Cluster &cluster, change::Plan &plan)
{
    for (const Edit &edit : edits) {
        if (isFileTarget(edit.target))
            planSave(edit, plan);
    }
    NameSet claimed;
    for (const Edit &edit : edits) {
        if (!isObjectsTarget(edit.target))
            continue;
        const NameSet names = toSet(edit.after.toObject().keys());
        if (claimed.intersects(names)) {
            plan.problems.append(
                {.code = "landlord.not-ours",
                 .message = Tr::tr("Two values files would both create %1.").arg(listed(sorted(claimed & names)))});
        }
        claimed += names;
        Delivery(edit, cluster, plan).addToPlan();
    }
}

Result<Edit> directEdit(const QString &path, const Values &values, const Cluster &cluster)
{
    // A misspelt key must not read as a wish to delete every tenant.
    if (values.document().value({"tenants"}).isUndefined()) {
        return Error(Error::Kind::Invalid, Tr::tr("%1 has no “tenants”.").arg(QFileInfo(path).fileName()),
                     Tr::tr("To remove all its tenants from the cluster, write “tenants: {}”."));
    }
    const QString identity = identityOf(path, values);
    return Edit{objectsTarget(identity), appliedRecords(cluster, identity), recordsOf(values.tenants())};
}

QString summaryOf(const Edit &edit)
{
    const QString name = edit.target.name.section(u'/', -1);
    if (isObjectsTarget(edit.target))
        return Tr::tr("apply the tenants of %1").arg(name);
    return isFileTarget(edit.target) ? Tr::tr("save %1").arg(name) : QString();
}

} // namespace tenure::landlord
