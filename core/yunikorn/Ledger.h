#pragma once

#include "Bounds.h"

#include <unordered_set>

namespace tenure::yunikorn {

/// What has been used of one Bound, and by whom.
class Ledger
{
public:
    explicit Ledger(Bound bound) : m_bound(std::move(bound)) {}

    const Bound &bound() const { return m_bound; }
    const Resources &used() const { return m_used; }
    qsizetype applications() const { return std::ssize(m_applications); }

    /// The types of which there is too little left.
    QStringList lacks(const Resources &request) const;
    bool lacksRoomFor(const QString &application) const;
    /// `holder` is whom to name as using it.
    void charge(const QString &application, const QString &holder, const Resources &request);

    /// These two are for when all has been charged.
    QString explainLack(const QString &type, qint64 wanted);
    QString explainCount();

private:
    /// What is said of one type to every pod that lacks it.
    struct Shortage {
        QString title;
        QString max;
        QString used;
        QString holders;
    };

    Bound m_bound;
    Resources m_used;
    std::unordered_set<QString> m_applications; ///< Mostly a few, for which a QSet would take a kilobyte.
    QList<std::pair<QString, Resources>> m_charges;
    QHash<QString, Shortage> m_shortages; ///< By type.
    QString m_countSentence;
};

} // namespace tenure::yunikorn
