#include "Quantity.h"

#include <QRegularExpression>

#include <limits>

namespace tenure {
namespace {

constexpr qint64 largestAmount = std::numeric_limits<qint64>::max();
constexpr int billion = 1'000'000'000;

/// Multiplies decimal digits, of which there may be more than any integer holds.
void multiplyDigits(QString &digits, int factor)
{
    int carry = 0;
    for (qsizetype i = digits.size() - 1; i >= 0; --i) {
        carry += digits.at(i).digitValue() * factor;
        digits[i] = QChar(u'0' + carry % 10);
        carry /= 10;
    }
    digits.prepend(QString::number(carry));
}

} // namespace

std::optional<Quantity> Quantity::parse(QStringView text)
{
    static const QRegularExpression syntax(
        R"(^([-+]?)(?=\.?[0-9])([0-9]*)(?:\.([0-9]*))?(?:([KMGTPE])i|[eE]([-+]?[0-9]{1,9})|([numkMGTPE]))?\z)");
    const QRegularExpressionMatch match = syntax.match(text.toString());
    if (!match.hasMatch())
        return std::nullopt;

    QString digits = match.captured(2) + match.captured(3);
    if (match.capturedLength(4) > 0) {
        for (qsizetype power = QStringView(u"KMGTPE").indexOf(match.capturedView(4)); power >= 0; --power)
            multiplyDigits(digits, 1024);
    }
    qint64 exponent = match.capturedView(5).toInt() - match.capturedLength(3);
    if (match.capturedLength(6) > 0)
        exponent += 3 * (QStringView(u"num kMGTPE").indexOf(match.capturedView(6)) - 3);

    // From here on the digits count billionths.
    const qint64 shift = std::clamp<qint64>(exponent + 9, -digits.size(), 40);
    const QString dropped = digits.right(std::max<qint64>(-shift, 0));
    digits = digits.chopped(dropped.size()) + QString(std::max<qint64>(shift, 0), u'0');
    digits = digits.rightJustified(10, u'0');

    Quantity quantity;
    bool fits = false;
    quantity.m_units = digits.chopped(9).toLongLong(&fits);
    quantity.m_billionths = digits.last(9).toInt() + (dropped.count(u'0') < dropped.size() ? 1 : 0);
    if (!fits || quantity.m_units == largestAmount) {
        quantity.m_units = largestAmount;
        quantity.m_billionths = 0;
    }
    quantity.m_units += quantity.m_billionths / billion;
    quantity.m_billionths %= billion;
    if (match.capturedView(1) == u"-") {
        quantity.m_units = -quantity.m_units - (quantity.m_billionths > 0 ? 1 : 0);
        quantity.m_billionths = (billion - quantity.m_billionths) % billion;
    }
    return quantity;
}

qint64 Quantity::units() const
{
    return m_units + (m_billionths > 0 ? 1 : 0);
}

qint64 Quantity::thousandths() const
{
    constexpr int million = 1'000'000;
    if (std::abs(m_units) >= largestAmount / 1000)
        return isNegative() ? -largestAmount : largestAmount;
    return m_units * 1000 + (m_billionths + million - 1) / million;
}

} // namespace tenure
