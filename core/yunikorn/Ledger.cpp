#include "Ledger.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

QString holdersText(const QList<std::pair<QString, Resources>> &charges, const QString &type)
{
    QHash<QString, qint64> sums;
    for (const auto &[holder, request] : charges) {
        if (const qint64 amount = request.value(type); amount > 0)
            sums[holder] = saturatedSum(sums.value(holder), amount);
    }
    QList<std::pair<qint64, QString>> largestFirst;
    for (auto it = sums.cbegin(); it != sums.cend(); ++it)
        largestFirst.append({-*it, it.key()});
    std::ranges::sort(largestFirst);
    QStringList holders;
    for (const auto &[negated, holder] : std::as_const(largestFirst))
        holders.append(QString("%1 (%2)").arg(holder, amountText(type, -negated)));
    return listed(holders, 4);
}

} // namespace

QStringList Ledger::lacks(const Resources &request) const
{
    QStringList types;
    for (auto it = m_bound.max.begin(); it != m_bound.max.end(); ++it) {
        if (request.value(it.key()) > std::max(qint64(0), *it - m_used.value(it.key())))
            types.append(it.key());
    }
    return types;
}

bool Ledger::lacksRoomFor(const QString &application) const
{
    return m_bound.maxApplications > 0 && m_applications.size() >= m_bound.maxApplications &&
           !m_applications.contains(application);
}

void Ledger::charge(const QString &application, const QString &holder, const Resources &request)
{
    add(m_used, request);
    m_applications.insert(application);
    if (!m_bound.max.isEmpty())
        m_charges.append({holder, request});
}

QString Ledger::explainLack(const QString &type, qint64 wanted)
{
    Shortage &shortage = m_shortages[type];
    if (shortage.title.isEmpty()) {
        shortage = {m_bound.title(), amountText(type, m_bound.max.value(type)), amountText(type, m_used.value(type)),
                    holdersText(m_charges, type)};
    }
    const QString need = typedAmountText(type, wanted);
    if (shortage.holders.isEmpty())
        return Tr::tr("It needs %1, but %2 is %3.").arg(need, shortage.title, shortage.max);
    return Tr::tr("It needs %1, but %2 is %3, of which %4 is in use by %5.")
        .arg(need, shortage.title, shortage.max, shortage.used, shortage.holders);
}

QString Ledger::explainCount()
{
    if (m_countSentence.isEmpty()) {
        QStringList running(m_applications.begin(), m_applications.end());
        running.sort();
        m_countSentence = Tr::tr("It would be one application too many: %1 is %n application(s), taken by %2.", nullptr,
                                 int(m_bound.maxApplications))
                              .arg(m_bound.title(), listed(running, 4));
    }
    return m_countSentence;
}

} // namespace tenure::yunikorn
