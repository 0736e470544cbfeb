#pragma once

#include "slurmconf/Config.h"

namespace tenure::test {

/// The rows of tests/cases/slurm/verdicts.tsv: case, verdict, line and slurmctld's words.
QList<QStringList> slurmVerdicts();
/// The files of one of those cases.
slurm::Files slurmCase(const QString &name);

/// "code:line" of each finding, without the "slurm." prefix.
QStringList findingsOf(const slurm::Config &config);

} // namespace tenure::test
