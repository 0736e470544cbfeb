#include "Examples.h"

#include "base/TextFile.h"
#include "support/Registry.h"

namespace tenure::test {

QList<QStringList> slurmVerdicts()
{
    const auto table = readTextFile(sourcePath("tests/cases/slurm/verdicts.tsv"));
    QList<QStringList> rows;
    for (const QString &line : table->split('\n', Qt::SkipEmptyParts).sliced(1))
        rows.append(line.split('\t'));
    return rows;
}

slurm::Files slurmCase(const QString &name)
{
    const auto folder = slurm::ConfigFolder::read(sourcePath("tests/cases/slurm/" + name + "/slurm.conf"));
    return folder->files;
}

QStringList findingsOf(const slurm::Config &config)
{
    QStringList findings;
    for (const Problem &problem : config.problems())
        findings.append(problem.code.section('.', 1) + ':' + QString::number(problem.place.line));
    return findings;
}

} // namespace tenure::test
