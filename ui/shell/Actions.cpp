#include "Actions.h"

#include "Panes.h"
#include "base/Tr.h"
#include "ui/widgets/Icons.h"

#include <QActionGroup>

namespace tenure::ui {
namespace {

QAction *makeAction(QObject *owner, const QString &text, const QKeySequence &shortcut, bool checkable = false)
{
    auto *action = new QAction(text, owner);
    action->setShortcut(shortcut);
    action->setCheckable(checkable);
    return action;
}

} // namespace

Actions::Actions(QObject *owner)
    : review(makeAction(owner, Tr::tr("&Review Changes…"), Qt::CTRL | Qt::Key_R)),
      discard(makeAction(owner, Tr::tr("&Discard All Changes…"), {})),
      stop(makeAction(owner, Tr::tr("Stop Applying"), {})), readOnly(makeAction(owner, Tr::tr("Read-&only"), {}, true)),
      undo(makeAction(owner, Tr::tr("&Undo"), QKeySequence::Undo)), redo(makeAction(owner, Tr::tr("&Redo"), {})),
      find(makeAction(owner, Tr::tr("&Find"), QKeySequence::Find)),
      locate(makeAction(owner, Tr::tr("Go to &Anything"), Qt::CTRL | Qt::Key_K)),
      back(makeAction(owner, Tr::tr("&Back"), QKeySequence::Back)),
      forward(makeAction(owner, Tr::tr("&Forward"), QKeySequence::Forward)),
      problems(makeAction(owner, Tr::tr("Show &Problems"), Qt::ALT | Qt::Key_1, true)),
      activity(makeAction(owner, Tr::tr("Show &Activity"), Qt::ALT | Qt::Key_2, true)),
      history(makeAction(owner, Tr::tr("Show &History"), Qt::ALT | Qt::Key_3, true))
{
    redo->setShortcuts(QKeySequence::Redo);
    activity->setIconText(Tr::tr("Activity"));
    history->setIconText(Tr::tr("History"));
    auto *pages = new QActionGroup(owner);
    pages->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction *panel : panels())
        pages->addAction(panel);

    auto *group = new QActionGroup(owner);
    for (const PaneInfo &pane : panes()) {
        QAction *mode = makeAction(group, pane.title, Qt::CTRL | Qt::Key(Qt::Key_1 + modes.size()), true);
        mode->setIcon(icon(pane.name));
        mode->setToolTip(QString("%1 (%2)").arg(pane.title, mode->shortcut().toString(QKeySequence::NativeText)));
        group->addAction(mode);
        modes.append(mode);
        creations.append(makeAction(owner, pane.creation, {}));
        creations.last()->setVisible(!pane.creation.isEmpty());
    }
    disable();
}

void Actions::disable() const
{
    for (QAction *action :
         modes + creations + panels() + QList{review, discard, stop, readOnly, undo, redo, find, locate, back, forward})
        action->setEnabled(false);
}

} // namespace tenure::ui
