#include "Xname.h"

#include "HostList.h"

#include <algorithm>
#include <array>

namespace tenure {

std::optional<Xname> Xname::parse(QStringView text)
{
    text = text.trimmed();
    std::array<int, 5> numbers{};
    qsizetype at = 0;
    for (size_t field = 0; field < numbers.size(); ++field) {
        if (at == text.size() || text[at].toLower() != QLatin1Char("xcsbn"[field]))
            return std::nullopt;
        const qsizetype start = ++at;
        for (; at < text.size() && text[at] >= u'0' && text[at] <= u'9' && numbers[field] < 100'000'000; ++at)
            numbers[field] = numbers[field] * 10 + text[at].digitValue();
        if (at == start)
            return std::nullopt;
    }
    if (at != text.size() || numbers[0] > 9999 || numbers[1] > 7)
        return std::nullopt;
    return Xname{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
}

QString Xname::text() const
{
    return QString::asprintf("x%dc%ds%db%dn%d", cabinet, chassis, slot, bmc, node);
}

NameSet toSet(const QStringList &names)
{
    return {names.begin(), names.end()};
}

QStringList sorted(const NameSet &names)
{
    QStringList list(names.begin(), names.end());
    std::sort(list.begin(), list.end(), naturalLess);
    return list;
}

QStringList without(const QStringList &names, const NameSet &others)
{
    QStringList rest = names;
    rest.removeIf([&others](const QString &name) { return others.contains(name); });
    return rest;
}

} // namespace tenure
