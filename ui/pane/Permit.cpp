#include "Permit.h"

#include "site/Rights.h"
#include "ui/widgets/Labels.h"
#include "yunikorn/Settings.h"

#include <QAction>

namespace tenure::ui {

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

QString whyForbidden(site::Site &site, const QList<Edit> &edits)
{
    // Each right is a question to the server, so a long list is left to its plan.
    constexpr int mostAsked = 20;
    QList<kube::Right> rights;
    for (const Edit &edit : edits.mid(0, mostAsked)) {
        const QString &name = edit.target.name;
        const hnc::TargetKind kind = hnc::kindOf(edit.target);
        if (edit.target == tapms::tenantTarget(name) && edit.before.isNull())
            rights.append({"create", site.snapshot().api.tenants()});
        else if (edit.target == tapms::tenantTarget(name))
            rights.append({edit.after.isNull() ? "delete" : "patch", site.snapshot().api.tenants(), name});
        else if (kind == hnc::TargetKind::Type)
            rights.append({"patch", hnc::Config::resource(), hnc::Config::name});
        else if (kind == hnc::TargetKind::Parent || kind == hnc::TargetKind::Cascade)
            rights.append({"patch", hnc::Hierarchy::resource().in(name), "hierarchy"});
        else if (yunikorn::isSettingTarget(edit.target) && site.snapshot().queues.installation.hasValue())
            rights.append(rightToEditQueues(site.snapshot()));
    }
    return site.rights().whyNot(rights);
}

kube::Right rightToEditQueues(const site::Snapshot &snapshot)
{
    return {"patch", kube::Resource("v1", "configmaps").in(snapshot.queues.installation->ns), yunikorn::configsName};
}

} // namespace tenure::ui
