#pragma once

#include "slurmconf/Files.h"
#include "slurmconf/KeyTable.h"

#include <QRandomGenerator>

namespace tenure::test {

/// Makes the slips and additions that people make in Slurm's files. The same seed gives the same ones.
///
/// It keeps away from settings whose verdict depends on the machine: users, paths, addresses and services.
class Mutator
{
public:
    explicit Mutator(quint32 seed) : m_random(seed) {}

    slurm::Files mutated(slurm::Files files);
    int below(qsizetype limit) { return m_random.bounded(int(limit)); }

private:
    QString anyOf(const QStringList &choices) { return choices[below(choices.size())]; }
    QString garbled(QString text);
    QString valueFor(const slurm::Key &key);
    QString pairFor(const QString &grammar, const QString &kind);
    void mutate(QStringList &lines, const QString &grammar);

    QRandomGenerator m_random;
};

} // namespace tenure::test
