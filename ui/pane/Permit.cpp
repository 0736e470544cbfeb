#include "Permit.h"

#include "site/Rights.h"
#include "slurm/StepRights.h"
#include "ui/widgets/Labels.h"
#include "yunikorn/Settings.h"

#include <QAction>

namespace tenure::ui {
namespace {

/// Empty where only the plan can tell.
QList<kube::Right> rightsFor(const site::Snapshot &snapshot, Write write, const Target &target)
{
    const QString verb = QStringList{"create", "patch", "delete"}.at(int(write));
    // RBAC cannot grant creation by name.
    const QString name = write == Write::Create ? QString() : target.name;
    const hnc::TargetKind kind = hnc::kindOf(target);
    if (target == tapms::tenantTarget(target.name))
        return {{verb, snapshot.api.tenants(), name}};
    if (kind == hnc::TargetKind::Anchor)
        return {{verb, hnc::anchorResource().in(target.part), name}};
    if (kind == hnc::TargetKind::Type)
        return {{"patch", hnc::Config::resource(), hnc::Config::name}};
    if (kind == hnc::TargetKind::Parent || kind == hnc::TargetKind::Cascade)
        return {{"patch", hnc::Hierarchy::resource().in(target.name), "hierarchy"}};
    if (target == slurm::rolloutTarget(target.name) && snapshot.slurm->contains(target.name))
        return slurm::rolloutRights(snapshot.slurm->value(target.name).location());
    // YuniKorn's namespace is not known before its settings have loaded.
    if (yunikorn::isSettingTarget(target) && !snapshot.queues.installation.isLoading())
        return {
            {"patch", kube::Resource("v1", "configmaps").in(snapshot.queues.installation->ns), yunikorn::configsName}};
    return {};
}

Write writeOf(const Edit &edit)
{
    if (edit.before.isNull())
        return Write::Create;
    return edit.after.isNull() ? Write::Delete : Write::Change;
}

} // namespace

void permit(QAction *command, site::Site &site, const QList<kube::Right> &rights, bool applies)
{
    permit(command, applies ? site.rights().whyNot(rights) : QString(), applies);
}

void permit(QAction *command, const QString &obstacle, bool applies)
{
    constexpr auto ownTip = "ownTip";
    if (command->statusTip().isEmpty())
        command->setProperty(ownTip, command->toolTip() == command->iconText() ? QString() : command->toolTip());
    command->setToolTip(obstacle.isEmpty() ? command->property(ownTip).toString() : plainTip(obstacle));
    command->setStatusTip(obstacle);
    command->setEnabled(applies && obstacle.isEmpty());
}

void mirrorPermit(QWidget *button, const QAction *command)
{
    const auto mirror = [button, command] {
        button->setEnabled(command->isEnabled());
        button->setAccessibleDescription(command->statusTip());
        button->setToolTip(command->toolTip() == command->iconText() ? QString() : command->toolTip());
    };
    QObject::connect(command, &QAction::changed, button, mirror);
    mirror();
}

QString whyForbidden(site::Site &site, Write write, const Target &target)
{
    return site.rights().whyNot(rightsFor(site.snapshot(), write, target));
}

QString whyForbidden(site::Site &site, const QList<Edit> &edits)
{
    // Each right is a question to the server, so a long list is left to its plan.
    constexpr int mostAsked = 20;
    QList<kube::Right> rights;
    for (const Edit &edit : edits.mid(0, mostAsked))
        rights += rightsFor(site.snapshot(), writeOf(edit), edit.target);
    return site.rights().whyNot(rights);
}

std::function<QString(const Fix &)> fixGuard(site::Site &site)
{
    return [&site](const Fix &fix) { return whyForbidden(site, fix.edits); };
}

} // namespace tenure::ui
