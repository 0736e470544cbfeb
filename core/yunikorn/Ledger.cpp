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
    return m_bound.maxApplications > 0 && quint64(m_applications.size()) >= m_bound.maxApplications &&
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
    QString &state = m_explanations[type];
    if (state.isEmpty()) {
        state = Tr::tr("%1 is %2").arg(m_bound.title(), amountText(type, m_bound.max.value(type)));
        if (const qint64 used = m_used.value(type); used > 0)
            state = Tr::tr("%1, of which %2 is in use by %3")
                        .arg(state, amountText(type, used), holdersText(m_charges, type));
    }
    return Tr::tr("It needs %1, but %2.").arg(typedAmountText(type, wanted), state);
}

QString Ledger::explainCount()
{
    QString &sentence = m_explanations[QString()];
    if (sentence.isEmpty()) {
        QStringList running = m_applications.values();
        running.sort();
        sentence = Tr::tr("It would be one application too many: %1 is %n application(s), taken by %2.", nullptr,
                          int(m_bound.maxApplications))
                       .arg(m_bound.title(), listed(running, 4));
    }
    return sentence;
}

} // namespace tenure::yunikorn
