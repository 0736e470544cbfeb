#include "Parsers.h"
#include "base/Quantity.h"
#include "yunikorn/Resources.h"

#include <QMap>

#include <cmath>

namespace tenure::fuzz {
namespace {

/// The amount by other means, as exactly as a long double has it.
long double roughAmount(const QByteArray &text)
{
    static const QMap<char, int> powers{{'n', -3}, {'u', -2}, {'m', -1}, {'k', 1}, {'K', 1},
                                        {'M', 2},  {'G', 3},  {'T', 4},  {'P', 5}, {'E', 6}};
    char *suffix = nullptr;
    const long double number = std::strtold(text.constData(), &suffix);
    return number * std::pow(text.endsWith('i') ? 1024.0L : 1000.0L, powers.value(*suffix));
}

void checkKubernetes(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const auto amount = Quantity::parse(text);
    if (!amount)
        return;
    const long double largest = std::numeric_limits<qint64>::max();
    const long double rough = roughAmount(text.toUtf8());
    const auto isNear = [largest](qint64 exact, long double wanted) {
        wanted = std::clamp(wanted, -largest, largest);
        return std::abs(static_cast<long double>(exact) - wanted) <= 1 + std::abs(wanted) / 1e15L;
    };
    require(isNear(amount->units(), rough), "the units are those written");
    require(isNear(amount->thousandths(), rough * 1000), "the thousandths are those written");
    require(*amount <= *Quantity::parse(QString::number(amount->units())), "units are rounded up");
    if (const auto negated = Quantity::parse(u'-' + text))
        require(negated->isNegative() == (*amount != Quantity()), "only zero has no sign");
    if (const auto byPower = Quantity::parse(text + "e3"))
        require(byPower == Quantity::parse(text + u'k'), "e3 is k");
}

void checkYuniKorn(const QString &type, const QString &text)
{
    const auto amount = yunikorn::parseAmount(type, text);
    if (!amount)
        return;
    const auto again = yunikorn::parseAmount(type, yunikorn::amountText(type, *amount));
    require(again && *again == *amount, "an amount is read as it is written");
    require(!yunikorn::roundedAmountText(type, *amount).isEmpty(), "an amount can be shown");
    if (const auto same = Quantity::parse(text); same && type == u"memory")
        require(same->units() == *amount, "YuniKorn and Kubernetes agree");
}

} // namespace

bool quantity(const QByteArray &input)
{
    checkKubernetes(input);
    for (const char *type : {"memory", "vcore", "pods"})
        checkYuniKorn(type, QString::fromUtf8(input));
    return true;
}

} // namespace tenure::fuzz
