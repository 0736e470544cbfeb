#include "Commands.h"

#include "Permit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

QPushButton *pushButton(QAction *command, const QString &caption, const QString &iconName)
{
    auto *button = new QPushButton(caption.isEmpty() ? command->text().remove(u'&') : caption);
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName));
    button->setAccessibleName(command->iconText().remove(u'…'));
    QObject::connect(button, &QPushButton::clicked, command, &QAction::trigger);
    mirrorPermit(button, command);
    return button;
}

QToolButton *menuButton(const QString &iconName, const QString &name, const QList<QAction *> &commands)
{
    QToolButton *button = iconButton(iconName, name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(commands);
    // They say why a command is not allowed.
    button->menu()->setToolTipsVisible(true);
    return button;
}

void endCommandGroup(QWidget *owner)
{
    owner->addAction(QString())->setSeparator(true);
}

void setViewShortcut(QAction *command, const QKeySequence &keys)
{
    command->setShortcut(keys);
    command->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace tenure::ui
