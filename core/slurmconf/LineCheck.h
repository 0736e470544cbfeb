#pragma once

#include "Report.h"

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
    bool resolve(const Statement &statement, Pair &pair, const QString &kind);
    void reportUnknown(const Statement &statement, const Pair &pair, const QString &kind);
    void reportRest(const Statement &statement);
    void warnOfSurprises(const Statement &statement, const Pair &pair);
    void checkRepetition(const Statement &statement, const Pair &pair, QHash<const Key *, QString> &seen);

    Report &m_report;
    QString m_grammar;
    Effect m_worst;
    QHash<const Key *, QString> m_globals; ///< Where each was last set.
    QMap<QString, Statement> m_texts;
    QString m_previousKind;
};

} // namespace tenure::slurm
