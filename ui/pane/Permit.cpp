#include "Permit.h"

#include "site/Rights.h"
#include "ui/widgets/Labels.h"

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

kube::Right rightToEditQueues(const site::Snapshot &snapshot)
{
    return {"patch", kube::Resource("v1", "configmaps").in(snapshot.queues.installation->ns), yunikorn::configsName};
}

} // namespace tenure::ui
