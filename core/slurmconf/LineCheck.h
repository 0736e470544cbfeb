#pragma once

#include "Report.h"

#include <map>

namespace tenure::slurm {

/// Checks statements one by one against the key table, and gives their pairs their keys.
class LineCheck
{
public:
    /// `worst` bounds the effect of what it finds.
    LineCheck(Report &report, QString grammar, Effect worst)
        : m_report(report), m_grammar(std::move(grammar)), m_worst(worst)
    {
    }

    void check(Statement &statement);
    /// Checks the texts of global keys. Slurm looks only at the last of each.
    void finish();

private:
    /// The file and line where each key was last set.
    using Seen = std::map<const Key *, std::pair<QString, int>>;

    bool resolve(const Statement &statement, Pair &pair, const QString &kind);
    void reportUnknown(const Statement &statement, const Pair &pair, const QString &kind);
    void reportRest(const Statement &statement);
    void warnOfSurprises(const Statement &statement, const Pair &pair);
    void checkRepetition(const Statement &statement, const Pair &pair, Seen &seen);

    Report &m_report;
    QString m_grammar;
    Effect m_worst;
    Seen m_globals;
    QMap<QString, Statement> m_texts;
    QString m_previousKind;
};

} // namespace tenure::slurm
