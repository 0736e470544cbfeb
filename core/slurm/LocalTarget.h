#pragma once

#include "change/Plan.h"

namespace tenure::slurm {

/// A configuration file on this machine. Its value includes any byte order mark, since Slurm chokes on one.
Target localTarget(const QString &path);
bool isLocalTarget(const Target &target);

/// Adds a step for each edit of such a file. Errors in it hold up no save: it may be a template, or include
/// files that only the cluster has.
void planLocalFiles(const QList<Edit> &edits, change::Plan &plan);

} // namespace tenure::slurm
