#include "Footprint.h"

#include "Manifest.h"
#include "base/Tr.h"
#include "slurmconf/Config.h"

#include <QHostAddress>

namespace tenure::slurm {
namespace {

constexpr VniRange allVnis{1025, 65535};
constexpr int offeredVnis = 4096;
constexpr int fewestVnis = 64;

using Holders = QHash<QString, QStringList>;

template <typename Items>
Holders holdersOf(const Footprints &footprints, Items Footprint::*items)
{
    Holders holders;
    for (const auto &[name, footprint] : footprints.asKeyValueRange()) {
        for (const QString &item : footprint.*items)
            holders[item].append(name);
    }
    return holders;
}

/// By the cluster that took them and the one that has them too, the items that are newly shared.
template <typename Items>
QMap<std::pair<QString, QString>, QStringList> newlyShared(const Footprints &now, const Footprints &before,
                                                           Items Footprint::*items)
{
    QMap<std::pair<QString, QString>, QStringList> shared;
    const Holders holders = holdersOf(now, items);
    for (const auto &[item, names] : holders.asKeyValueRange()) {
        for (qsizetype i = names.size() - 1; names.size() > 1 && i >= 0; --i) {
            const Items had = before.value(names[i]).*items;
            const bool isRepeat = names.count(names[i]) > 1 && had != now[names[i]].*items;
            if (!had.contains(item) || isRepeat) {
                shared[{names[i], names[i == 0 ? 1 : i - 1]}].append(item);
                break;
            }
        }
    }
    return shared;
}

Problems checkVnis(const Footprints &now, const Footprints &before)
{
    QList<std::pair<VniRange, QString>> ranges;
    Problems problems;
    const auto isNew = [&](const QString &name) { return now[name].vnis != before.value(name).vnis; };
    for (const auto &[name, footprint] : now.asKeyValueRange()) {
        if (const auto range = VniRange::parse(footprint.vnis)) {
            ranges.append({*range, name});
        } else if (!footprint.vnis.isEmpty() && isNew(name) && footprint.vnis.front().isDigit()) {
            problems.append(
                {.code = "slurm.vnis",
                 .message = Tr::tr("vnis=%1 is not a range LOW-HIGH that ends by 65535.").arg(footprint.vnis),
                 .place = footprint.vnisPlace});
        }
    }
    std::ranges::sort(ranges, {}, [](const auto &each) { return each.first.low; });
    for (qsizetype i = 1, widest = 0; i < ranges.size(); ++i) {
        auto [taker, holder] = std::pair(ranges[i], ranges[widest]);
        if (!isNew(taker.second) || taker.second == primaryName)
            std::swap(taker, holder);
        if (taker.first.overlaps(holder.first) && (isNew(taker.second) || isNew(holder.second))) {
            problems.append(
                {.code = "slurm.vni-clash",
                 .message =
                     Tr::tr("The VNIs %1 of Slurm cluster %2 overlap %3 of %4, so their jobs could reach each other.")
                         .arg(taker.first.text(), taker.second, holder.first.text(), holder.second),
                 .place = now[isNew(taker.second) ? taker.second : holder.second].vnisPlace});
        }
        widest = ranges[i].first.high > ranges[widest].first.high ? i : widest;
    }
    return problems;
}

} // namespace

std::optional<VniRange> VniRange::parse(const QString &text)
{
    bool isNumber = false;
    const VniRange range{text.section(u'-', 0, 0).toInt(&isNumber), text.section(u'-', 1).toInt()};
    return isNumber && range.high > 0 && range.size() > 0 && range.high <= allVnis.high ? std::optional(range)
                                                                                        : std::nullopt;
}

Footprints footprintsOf(const Clusters &clusters)
{
    Footprints footprints;
    for (const Cluster &cluster : clusters.value) {
        footprints.insert(cluster.name, {cluster.nodes,
                                         cluster.addresses,
                                         cluster.vnis,
                                         {.target = fileTarget(cluster.name, mainFile), .file = mainFile}});
    }
    return footprints;
}

Footprints footprintsOf(const Clusters &clusters, const QList<Edit> &edits)
{
    Footprints footprints = footprintsOf(clusters);
    QSet<QString> rewritten;
    for (const Edit &edit : edits) {
        const QString &name = edit.target.name;
        if (edit.target == clusterTarget(name)) {
            footprints[name].addresses = addressesOf(edit.after.toObject()).values();
        } else if (edit.target == setupTarget(name) && !edit.after["vnis"].toString().isEmpty()) {
            footprints[name].vnis = edit.after["vnis"].toString();
            footprints[name].vnisPlace = {.target = clusterTarget(name)};
        } else if (edit.target == fileTarget(name, edit.target.part) && clusters->contains(name)) {
            rewritten.insert(name);
        }
    }
    for (const QString &name : std::as_const(rewritten)) {
        const Cluster cluster = clusters->value(name);
        const Files files = editedFiles(cluster, edits);
        const auto namesVnis = [](const QString &text) { return text.contains(u"vnis", Qt::CaseInsensitive); };
        const Config config =
            std::ranges::any_of(files, namesVnis) ? Config::of(files, cluster.environment()) : Config();
        footprints[name].vnis = config.option("SwitchParameters", "vnis");
        if (const Statement *statement = config.statementOf("SwitchParameters"))
            footprints[name].vnisPlace = {fileTarget(name, statement->file), statement->file, {}, statement->line};
    }
    return footprints;
}

Problems checkFootprints(const Footprints &now, const Footprints &before)
{
    Problems problems = checkVnis(now, before);
    const auto addresses = newlyShared(now, before, &Footprint::addresses);
    for (const auto &[names, shared] : addresses.asKeyValueRange()) {
        problems.append(
            {.code = "slurm.address-clash",
             .message = (names.first == names.second ? Tr::tr("Slurm cluster %2 has the address %1 twice.")
                                                     : Tr::tr("The address %1 is also that of Slurm cluster %2."))
                            .arg(listed(shared), names.second),
             .place = {.target = clusterTarget(names.first)}});
    }
    const auto nodes = newlyShared(now, before, &Footprint::nodes);
    for (const auto &[names, shared] : nodes.asKeyValueRange()) {
        problems.append({.code = "slurm.node-clash",
                         .message = Tr::tr("Slurm clusters %1 and %2 both define %3. Take it out of one.")
                                        .arg(names.first, names.second, foldHostList(shared).left(200)),
                         .place = {.target = fileTarget(names.first, mainFile), .file = mainFile}});
    }
    return problems;
}

QStringList nextAddresses(const Footprints &footprints)
{
    quint32 highest = 0;
    for (const auto &[name, footprint] : footprints.asKeyValueRange()) {
        // The primary's slurm.conf may name only the first of its four.
        const quint32 unseen =
            name == primaryName ? quint32(std::max<qsizetype>(0, 4 - footprint.addresses.size())) : 0;
        for (const QString &address : footprint.addresses) {
            if (const QHostAddress parsed(address); parsed.toIPv4Address() > 0 && !parsed.isLoopback())
                highest = std::max(highest, parsed.toIPv4Address() + unseen);
        }
    }
    QStringList addresses;
    while (highest > 0 && addresses.size() < addressFields().size()) {
        if (const quint32 last = ++highest % 256; last != 0 && last != 255)
            addresses.append(QHostAddress(highest).toString());
    }
    return addresses;
}

std::optional<VniRange> nextVnis(const Footprints &footprints)
{
    QList<VniRange> taken{{allVnis.high + 1, allVnis.high + 1}};
    for (const Footprint &footprint : footprints) {
        if (const auto range = VniRange::parse(footprint.vnis))
            taken.append(*range);
    }
    std::ranges::sort(taken, {}, &VniRange::low);
    VniRange widest{0, -1};
    int next = allVnis.low;
    for (const VniRange range : std::as_const(taken)) {
        if (const VniRange gap{next, std::min(range.low, next + offeredVnis) - 1}; gap.size() > widest.size())
            widest = gap;
        next = std::max(next, range.high + 1);
    }
    if (widest.size() >= fewestVnis)
        return widest;
    const auto primary = VniRange::parse(footprints.value(primaryName).vnis);
    if (!primary || primary->size() < 2 * fewestVnis)
        return std::nullopt;
    return VniRange{primary->high + 1 - std::min(offeredVnis, primary->size() / 2), primary->high};
}

std::optional<VniRange> primaryWithout(const Footprints &footprints, VniRange wanted)
{
    const auto held = VniRange::parse(footprints.value(primaryName).vnis);
    if (!held || !held->overlaps(wanted) || (wanted.low <= held->low) == (wanted.high >= held->high))
        return std::nullopt;
    return wanted.low <= held->low ? VniRange{wanted.high + 1, held->high} : VniRange{held->low, wanted.low - 1};
}

} // namespace tenure::slurm
