#pragma once

#include "Runner.h"
#include "kube/Resource.h"

/// Plans as text to take elsewhere.
namespace tenure::change {

/// A command line for a POSIX shell, each word quoted as it needs.
QString shellLine(const QStringList &words);
QString kubectl(const QStringList &words, const QString &ns);
/// `kubectl VERB RESOURCE OPERANDS...`, naming the resource with its version and group.
QString kubectl(const QString &verb, const kube::Resource &resource, const QStringList &operands);

/// The commands that do what the steps do, without their checks. A step that has none is a comment.
QString toScript(const QString &title, const QList<Step> &steps, const Runner &runner);

/// For a ticket. `facts` are listed under the title; a step's state is given unless all are pending.
QString toMarkdown(const QString &title, const QStringList &facts, const QList<Progress> &steps);

/// "Done", "Not run", ...
QString stateText(Progress::State state);

} // namespace tenure::change
