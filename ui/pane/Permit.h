#pragma once

#include "site/Site.h"

class QAction;

namespace tenure::ui {

/// Enables a command if it `applies` and the user is not known to lack one of the rights; the reason for
/// that becomes its tooltip. Call it from Pane::keepCurrent(), which runs again when an answer comes.
void permit(QAction *command, site::Site &site, const QList<kube::Right> &rights, bool applies = true);
/// The same for a reason that is known already; an empty one is no obstacle.
void permit(QAction *command, const QString &obstacle, bool applies = true);

/// Keeps a button enabled as its command is, with the same reason.
void mirrorPermit(QWidget *button, const QAction *command);

enum class Write { Create, Change, Delete };

/// The rights that such a write needs and the user is known to lack, in a sentence; or nothing. Its plan may need
/// more. A tenant without a name stands for any.
QString whyForbidden(site::Site &site, Write write, const Target &target);
/// The same for edits, such as those of a fix or an undo.
QString whyForbidden(site::Site &site, const QList<Edit> &edits);
/// The same for ProblemBanners.
std::function<QString(const Fix &)> fixGuard(site::Site &site);

} // namespace tenure::ui
