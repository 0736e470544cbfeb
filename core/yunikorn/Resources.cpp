#include "Resources.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

struct AmountUnit {
    QStringView suffix;
    qint64 factor;
};

/// Largest first.
constexpr std::array<AmountUnit, 13> amountUnits{{{u"Ei", 1LL << 60},
                                                  {u"E", 1'000'000'000'000'000'000},
                                                  {u"Pi", 1LL << 50},
                                                  {u"P", 1'000'000'000'000'000},
                                                  {u"Ti", 1LL << 40},
                                                  {u"T", 1'000'000'000'000},
                                                  {u"Gi", 1LL << 30},
                                                  {u"G", 1'000'000'000},
                                                  {u"Mi", 1LL << 20},
                                                  {u"M", 1'000'000},
                                                  {u"Ki", 1LL << 10},
                                                  {u"k", 1000},
                                                  {u"", 1}}};

template <typename Choose>
Resources combined(Resources a, const Resources &b, Choose choose)
{
    for (auto it = b.begin(); it != b.end(); ++it)
        a.insert(it.key(), choose(a.value(it.key(), *it), *it));
    return a;
}

} // namespace

Result<qint64> parseAmount(const QString &type, const QString &text)
{
    const auto refuse = [&](const QString &advice) {
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is not an amount of %2.").arg(text, type), advice);
    };
    const QStringView whole = QStringView(text).trimmed();
    const auto digits = std::ranges::find_if(whole, [](QChar c) { return c < u'0' || c > u'9'; }) - whole.begin();
    const QStringView suffix = whole.mid(digits).trimmed();
    if (digits == 0 || !std::ranges::all_of(suffix, [](QChar c) { return c.isLetter(); }))
        return refuse(Tr::tr("Write a whole number with no sign or fraction, such as 4, 512Mi or, for vcore, 1500m."));

    const bool isCores = type == u"vcore";
    const bool isMilli = suffix == u"m";
    if (isMilli && !isCores)
        return refuse(Tr::tr("Only vcore takes the suffix m."));
    const auto unit = std::ranges::find(amountUnits, isMilli ? QStringView(u"") : suffix, &AmountUnit::suffix);
    if (unit == amountUnits.end())
        return refuse(Tr::tr("The suffixes are k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi and Ei."));
    bool fits = false;
    qint64 amount = whole.first(digits).toLongLong(&fits);
    if (!fits || qMulOverflow(amount, unit->factor, &amount) ||
        qMulOverflow(amount, qint64(isCores && !isMilli ? 1000 : 1), &amount))
        return refuse(Tr::tr("It is too large for 64 bits."));
    return amount;
}

QString amountText(const QString &type, qint64 amount)
{
    if (type == u"vcore")
        return amount % 1000 == 0 ? QString::number(amount / 1000) : QString::number(amount) + u'm';
    if (amount < 10'000 && type != u"memory")
        return QString::number(amount);
    const auto unit = std::ranges::find_if(amountUnits, [amount](const AmountUnit &each) {
        return each.factor == 1 || (amount != 0 && amount % each.factor == 0);
    });
    return QString::number(amount / unit->factor) + unit->suffix.toString();
}

QString roundedAmountText(const QString &type, qint64 amount)
{
    if (type == u"vcore")
        return QString::number(double(amount) / 1000, 'g', 6);
    if (const QString exact = amountText(type, amount); exact.size() <= 5 || type != u"memory")
        return exact;
    const auto unit = std::ranges::find_if(
        amountUnits, [amount](const AmountUnit &each) { return amount >= each.factor && each.suffix.size() != 1; });
    return QString::number(double(amount) / double(unit->factor), 'g', 4) + unit->suffix.toString();
}

QString typedAmountText(const QString &type, qint64 amount)
{
    return type == u"pods" && amount == 1 ? Tr::tr("1 pod") : amountText(type, amount) + u' ' + type;
}

QString resourcesText(const Resources &resources)
{
    QStringList parts;
    for (auto it = resources.begin(); it != resources.end(); ++it)
        parts.append(typedAmountText(it.key(), *it));
    return parts.join(", ");
}

qint64 saturatedSum(qint64 a, qint64 b)
{
    qint64 sum = 0;
    return qAddOverflow(a, b, &sum) ? std::numeric_limits<qint64>::max() : sum;
}

void add(Resources &sum, const Resources &more)
{
    if (sum.isEmpty()) {
        sum = more;
        return;
    }
    for (auto it = more.begin(); it != more.end(); ++it) {
        qint64 &amount = sum[it.key()];
        amount = saturatedSum(amount, *it);
    }
}

Resources lesser(Resources a, const Resources &b)
{
    return combined(std::move(a), b, [](qint64 x, qint64 y) { return std::min(x, y); });
}

Resources greater(Resources a, const Resources &b)
{
    return combined(std::move(a), b, [](qint64 x, qint64 y) { return std::max(x, y); });
}

bool isZero(const Resources &resources)
{
    return std::ranges::all_of(resources, [](qint64 amount) { return amount == 0; });
}

QStringList exceeding(const Resources &wanted, const Resources &limit)
{
    QStringList types;
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        if (*it > limit.value(it.key(), *it))
            types.append(it.key());
    }
    return types;
}

} // namespace tenure::yunikorn
