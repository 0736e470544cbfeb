#pragma once

#include "Report.h"

#include <functional>

namespace tenure::slurm {

/// The statements of a file and its includes, in the order that Slurm reads them.
struct Reading {
    QList<Statement> statements;
    /// False if a placeholder or a missing include may stand for further lines.
    bool complete = true;
};

/// Reads `file` with the keys of `grammar` (such as "slurm.conf"), reporting faults of syntax, keys and
/// values. `worst` bounds the effect, for files whose faults Slurm survives.
Reading readStatements(Report &report, const QString &file, const QString &grammar, Effect worst = Effect::Stops);

/// Calls `load`, which may add to `files`, with each name that `file` includes, however deeply.
void followIncludes(const Files &files, const QString &file, const std::function<void(const QString &)> &load);

} // namespace tenure::slurm
