#include "HostList.h"

#include "Tr.h"

#include <algorithm>

namespace tenure {
namespace {

constexpr quint64 maxRangeSize = 65'536;

bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

QString padded(quint64 number, qsizetype width)
{
    return QString::number(number).rightJustified(width, u'0');
}

Error tooManyHosts()
{
    return {Error::Kind::Invalid, Tr::tr("The host list stands for more than %L1 names.").arg(maxHostListSize)};
}

/// The numbers inside one pair of brackets.
Result<QStringList> expandRanges(QStringView ranges)
{
    const auto isNumber = [](QStringView text) {
        return !text.isEmpty() && text.size() < 20 && std::ranges::all_of(text, isAsciiDigit);
    };
    QStringList numbers;
    for (const QStringView range : ranges.split(u',')) {
        const qsizetype dash = range.indexOf(u'-');
        const QStringView low = dash < 0 ? range : range.first(dash);
        const QStringView high = dash < 0 || dash + 1 == range.size() ? low : range.sliced(dash + 1);
        if (!isNumber(low) || !isNumber(high))
            return Error(Error::Kind::Invalid, Tr::tr("“%1” is not a number or a range of numbers.").arg(range));
        const quint64 first = low.toULongLong();
        const quint64 last = high.toULongLong();
        if (last < first)
            return Error(Error::Kind::Invalid, Tr::tr("The range %1 runs backwards.").arg(range));
        if (last - first >= maxRangeSize)
            return Error(Error::Kind::Invalid, Tr::tr("The range %1 holds more than 65,536 numbers.").arg(range));
        if (numbers.size() > maxHostListSize)
            return tooManyHosts();
        for (quint64 number = first; number <= last; ++number)
            numbers.append(padded(number, low.size()));
    }
    return numbers;
}

Status expandItem(QStringView item, HostSuffix suffix, QStringList &names)
{
    QList<QStringView> prefixes;
    QList<QStringList> groups;
    qsizetype count = 1;
    QStringView rest = item;
    for (qsizetype open = rest.indexOf(u'['); open >= 0; open = rest.indexOf(u'[')) {
        const qsizetype close = rest.indexOf(u']', open);
        if (close < 0) {
            names.append(item.first(item.size() - rest.size() + open).toString() + u']');
            return Ok();
        }
        const auto numbers = expandRanges(rest.sliced(open + 1, close - open - 1));
        if (!numbers)
            return numbers.error();
        count *= numbers->size();
        if (names.size() + count > maxHostListSize)
            return tooManyHosts();
        prefixes.append(rest.first(open));
        groups.append(*numbers);
        rest = rest.sliced(close + 1);
    }
    if (groups.isEmpty()) {
        names.append(item.toString());
        return Ok();
    }
    if (!rest.isEmpty() && suffix == HostSuffix::Refused)
        return Error(Error::Kind::Invalid, Tr::tr("In %1, text follows the last bracket.").arg(item));

    // The last group varies fastest, then the first, the second and so on.
    const QStringList &fastest = groups.last();
    for (qsizetype combination = 0; combination < count / fastest.size(); ++combination) {
        QString stem;
        qsizetype remaining = combination;
        for (qsizetype i = 0; i + 1 < groups.size(); ++i) {
            stem.append(prefixes[i]).append(groups[i][remaining % groups[i].size()]);
            remaining /= groups[i].size();
        }
        stem.append(prefixes.last());
        for (const QString &number : fastest)
            names.append(QString(stem + number).append(rest));
    }
    return Ok();
}

struct Host {
    explicit Host(QStringView name)
    {
        while (width < name.size() && width < 19 && isAsciiDigit(name[name.size() - width - 1]))
            ++width;
        prefix = name.chopped(width);
        digits = name.last(width);
        number = digits.toULongLong();
    }

    bool operator<(const Host &other) const
    {
        if (prefix != other.prefix)
            return naturalLess(prefix, other.prefix);
        return std::tie(width, number) < std::tie(other.width, other.number);
    }

    QStringView prefix;
    QStringView digits;
    qsizetype width = 0;
    quint64 number = 0;
};

} // namespace

Result<QStringList> expandHostList(QStringView list, HostSuffix suffix)
{
    QStringList names;
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype i = 0; i <= list.size(); ++i) {
        if (i < list.size()) {
            depth += int(list[i] == u'[') - int(list[i] == u']');
            if (depth > 0 || (list[i] != u',' && !list[i].isSpace()))
                continue;
        }
        if (i > start) {
            if (const Status expanded = expandItem(list.sliced(start, i - start), suffix, names); !expanded)
                return expanded.error();
        }
        start = i + 1;
    }
    return names;
}

QString foldHostList(const QStringList &names)
{
    std::vector<Host> hosts(names.begin(), names.end());
    std::sort(hosts.begin(), hosts.end());

    QStringList items;
    for (size_t i = 0; i < hosts.size();) {
        const size_t firstOfPrefix = i;
        const QString prefix = hosts[i].prefix.toString();
        if (hosts[i].width == 0) {
            items.append(prefix);
            ++i;
            continue;
        }
        QStringList runs;
        while (i < hosts.size() && hosts[i].prefix == prefix) {
            const Host &first = hosts[i];
            size_t last = i;
            while (last + 1 < hosts.size() && hosts[last + 1].prefix == prefix &&
                   hosts[last + 1].digits == padded(hosts[last].number + 1, first.width))
                ++last;
            runs.append(last == i ? first.digits.toString() : QString("%1-%2").arg(first.digits, hosts[last].digits));
            i = last + 1;
        }
        items.append(i - firstOfPrefix == 1 ? prefix + runs.first() : prefix + u'[' + runs.join(u',') + u']');
    }
    return items.join(u',');
}

bool naturalLess(QStringView a, QStringView b)
{
    const auto takeNumber = [](QStringView text, qsizetype &at) {
        while (at + 1 < text.size() && text[at] == u'0' && isAsciiDigit(text[at + 1]))
            ++at;
        const qsizetype start = at;
        while (at < text.size() && isAsciiDigit(text[at]))
            ++at;
        return text.sliced(start, at - start);
    };
    qsizetype i = 0;
    qsizetype j = 0;
    while (i < a.size() && j < b.size()) {
        if (isAsciiDigit(a[i]) && isAsciiDigit(b[j])) {
            const QStringView left = takeNumber(a, i);
            const QStringView right = takeNumber(b, j);
            if (left != right)
                return left.size() == right.size() ? left < right : left.size() < right.size();
        } else if (a[i] != b[j]) {
            return a[i] < b[j];
        } else {
            ++i;
            ++j;
        }
    }
    return i == a.size() && j == b.size() ? a < b : i == a.size();
}

} // namespace tenure
