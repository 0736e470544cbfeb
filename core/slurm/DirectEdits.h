#pragma once

#include "Survey.h"

/// Edits that someone made in a cluster's generated files, which its Job would overwrite.
namespace tenure::slurm {

/// The files with direct edits that `draft`, a draft of the templates, does not have.
QStringList directlyEditedFiles(const Cluster &cluster, const Survey &survey, const Files &draft);

/// Whether the edits hold one of the two fixes below, for the generated files as they are.
bool overwritesDirectEdits(const Cluster &cluster, const QList<Edit> &edits);

/// Makes the same edits in the templates.
Fix carryFix(const Cluster &cluster);
/// Lets the Job overwrite them.
Fix overwriteFix(const Cluster &cluster);

} // namespace tenure::slurm
