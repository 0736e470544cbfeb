#include "Parsers.h"
#include "base/HostList.h"

namespace tenure::fuzz {
namespace {

void checkNaturalOrder(const QString &a, const QString &b, const QString &c)
{
    require(int(naturalLess(a, b)) + int(naturalLess(b, a)) == (a == b ? 0 : 1), "of two names, one comes first");
    require(!naturalLess(a, b) || !naturalLess(b, c) || naturalLess(a, c), "the order is transitive");
}

} // namespace

bool hostList(const QByteArray &input)
{
    const QString list = QString::fromUtf8(input);
    const QStringList words = list.split(u',');
    checkNaturalOrder(words.value(0), words.value(1), words.value(2));

    const auto names = expandHostList(list, HostSuffix::Allowed);
    if (!names)
        return true;
    require(names->size() <= maxHostListSize, "the limit is kept");
    if (names->size() > 500)
        return false;
    const auto strictly = expandHostList(list);
    require(!strictly || *strictly == *names, "allowing suffixes changes no other list");

    const QString folded = foldHostList(*names);
    // Slurm lets stray brackets into names, which then cannot be listed again.
    if (const QString all = names->join(QString()); all.contains(u'[') || all.contains(u']'))
        return true;
    const auto again = expandHostList(folded);
    require(again && std::ranges::is_permutation(*again, *names), "folding keeps the names");
    require(foldHostList(*again) == folded, "folding does not depend on the order");
    return true;
}

} // namespace tenure::fuzz
