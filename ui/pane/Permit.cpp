#include "Permit.h"

#include "site/Rights.h"
#include "ui/widgets/Labels.h"

#include <QAction>

namespace tenure::ui {

void permit(QAction *command, site::Site &site, const QList<kube::Right> &rights, bool applies)
{
    const QString obstacle = applies ? site.rights().whyNot(rights) : QString();
    command->setStatusTip(obstacle);
    command->setToolTip(obstacle.isEmpty() ? QString() : plainTip(obstacle));
    command->setEnabled(applies && obstacle.isEmpty());
}

void mirrorPermit(QWidget *button, const QAction *command)
{
    const auto mirror = [button, command] {
        button->setEnabled(command->isEnabled());
        button->setAccessibleDescription(command->statusTip());
        button->setToolTip(command->statusTip().isEmpty() ? QString() : command->toolTip());
    };
    QObject::connect(command, &QAction::changed, button, mirror);
    mirror();
}

} // namespace tenure::ui
