#pragma once

#include <QSet>
#include <QStringList>

#include <optional>

namespace tenure {

/// Where a node sits: x<cabinet>c<chassis>s<slot>b<bmc>n<node>.
struct Xname {
    /// Takes any spelling that HSM does: blanks around it, either case, leading zeros.
    static std::optional<Xname> parse(QStringView text);
    /// The one spelling that TAPMS takes.
    QString text() const;

    auto operator<=>(const Xname &) const = default;

    int cabinet = 0;
    int chassis = 0;
    int slot = 0;
    int bmc = 0;
    int node = 0;
};

inline size_t qHash(const Xname &place, size_t seed = 0)
{
    return qHashMulti(seed, place.cabinet, place.chassis, place.slot, place.bmc, place.node);
}

using NameSet = QSet<QString>;

NameSet toSet(const QStringList &names);
/// In natural order, which for xnames is the order of the machine.
QStringList sorted(const NameSet &names);
/// Those of `names` that are not in `others`, in their order.
QStringList without(const QStringList &names, const NameSet &others);

} // namespace tenure
