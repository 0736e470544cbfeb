#include "Clashes.h"

#include "base/HostList.h"
#include "base/Tr.h"
#include "base/Xname.h"

namespace tenure::slurm {
namespace {

bool vnisOverlap(const QString &some, const QString &others)
{
    const auto bound = [](const QString &range, int end) { return range.section(u'-', end, end).toInt(); };
    return !some.isEmpty() && !others.isEmpty() && bound(some, 0) <= bound(others, -1) &&
           bound(others, 0) <= bound(some, -1);
}

} // namespace

Problems findClashes(const QMap<QString, Cluster> &clusters)
{
    Problems problems;
    for (auto one = clusters.begin(); one != clusters.end(); ++one) {
        for (auto other = std::next(one); other != clusters.end(); ++other) {
            const auto add = [&](const char *code, const QString &sentence, const QString &shared) {
                problems.append({.code = code,
                                 .message = sentence.arg(one->name, other->name, shared),
                                 .place = {.target = clusterTarget(other->primary ? one->name : other->name)}});
            };
            if (const NameSet addresses = toSet(one->addresses) & toSet(other->addresses); !addresses.isEmpty())
                add("slurm.address-clash", Tr::tr("Slurm clusters %1 and %2 both use the address %3."),
                    listed(sorted(addresses)));
            if (vnisOverlap(one->vnis, other->vnis))
                add("slurm.vni-clash", Tr::tr("The VNIs of Slurm clusters %1 and %2 overlap: %3."),
                    one->vnis + ", " + other->vnis);
            if (one->nodes.intersects(other->nodes))
                add("slurm.node-clash", Tr::tr("Slurm clusters %1 and %2 both list %3."),
                    foldHostList((one->nodes & other->nodes).values()));
        }
    }
    return problems;
}

} // namespace tenure::slurm
