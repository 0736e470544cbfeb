#include "Merge.h"

#include "Json.h"
#include "TextDiff.h"
#include "Xname.h"

#include <algorithm>

namespace tenure {
namespace {

/// Replaces the base's lines from `first` up to `end`, counted from 0.
struct Hunk {
    int first = 0;
    int end = 0;
    QStringList lines;

    bool operator==(const Hunk &) const = default;
};

QList<Hunk> hunksOf(const QString &base, const QString &edited)
{
    QList<Hunk> hunks;
    int position = 0;
    bool open = false;
    // With one more line end on both, a missing final one is a change like any other.
    for (const DiffLine &line : diffLines(base + u'\n', edited + u'\n', 1)) {
        const bool changed = line.kind == DiffLine::Kind::Added || line.kind == DiffLine::Kind::Removed;
        if (changed && !open)
            hunks.append({position, position, {}});
        open = changed;
        if (line.oldLine > 0)
            position = line.oldLine;
        if (line.kind == DiffLine::Kind::Removed)
            hunks.last().end = position;
        else if (line.kind == DiffLine::Kind::Added)
            hunks.last().lines.append(line.text);
    }
    return hunks;
}

std::optional<QJsonValue> mergeLines(const QString &base, const QString &mine, const QString &theirs)
{
    QList<Hunk> hunks = hunksOf(base, mine) + hunksOf(base, theirs);
    std::ranges::sort(hunks, {}, [](const Hunk &hunk) { return std::pair(hunk.first, hunk.end); });
    hunks.erase(std::unique(hunks.begin(), hunks.end()), hunks.end());

    const QStringList lines = base.split(u'\n');
    QStringList merged;
    const Hunk *previous = nullptr;
    for (const Hunk &hunk : std::as_const(hunks)) {
        if (previous && (hunk.first < previous->end || hunk.first == previous->first))
            return std::nullopt;
        const int copied = previous ? previous->end : 0;
        merged += lines.sliced(copied, hunk.first - copied) + hunk.lines;
        previous = &hunk;
    }
    return (merged + lines.sliced(previous ? previous->end : 0)).join(u'\n');
}

std::optional<QJsonValue> mergeMembers(const QJsonObject &base, const QJsonObject &mine, const QJsonObject &theirs)
{
    QJsonObject merged;
    for (const QString &key : toSet(mine.keys() + theirs.keys())) {
        const auto value = mergeThreeWays(base[key], mine[key], theirs[key]);
        if (!value)
            return std::nullopt;
        if (!value->isNull())
            merged.insert(key, *value);
    }
    return merged;
}

/// A list's items by what identifies each, or nothing if that is not unique.
struct KeyedList {
    static std::optional<KeyedList> of(const QJsonValue &list)
    {
        KeyedList keyed;
        const QJsonArray items = list.toArray();
        for (const QJsonValue item : items) {
            const QString key = item.toString(item["type"].toString(item["name"].toString()));
            if (key.isEmpty() || keyed.items.contains(key))
                return std::nullopt;
            keyed.order.append(key);
            keyed.items.insert(key, item);
        }
        return keyed;
    }

    QStringList order;
    QHash<QString, QJsonValue> items;
};

std::optional<QJsonValue> mergeItems(const QJsonValue &baseList, const QJsonValue &myList, const QJsonValue &theirList)
{
    const auto base = KeyedList::of(baseList);
    const auto mine = KeyedList::of(myList);
    const auto theirs = KeyedList::of(theirList);
    if (!base || !mine || !theirs)
        return std::nullopt;
    QJsonArray merged;
    for (const QString &key : theirs->order + without(mine->order, toSet(theirs->order))) {
        const auto value = mergeThreeWays(base->items.value(key), mine->items.value(key), theirs->items.value(key));
        if (!value)
            return std::nullopt;
        if (!value->isNull())
            merged.append(*value);
    }
    return merged;
}

} // namespace

std::optional<QJsonValue> mergeThreeWays(const QJsonValue &base, const QJsonValue &mine, const QJsonValue &theirs)
{
    if (base.isUndefined() || mine.isUndefined() || theirs.isUndefined()) {
        const auto orNull = [](const QJsonValue &value) { return value.isUndefined() ? QJsonValue() : value; };
        return mergeThreeWays(orNull(base), orNull(mine), orNull(theirs));
    }
    if (theirs == base || theirs == mine)
        return mine;
    if (mine == base)
        return theirs;
    if (mine.type() != theirs.type())
        return std::nullopt;
    if (mine.isObject())
        return mergeMembers(base.toObject(), mine.toObject(), theirs.toObject());
    if (mine.isArray())
        return mergeItems(base, mine, theirs);
    if (mine.isString() && base.toString().contains(u'\n'))
        return mergeLines(base.toString(), mine.toString(), theirs.toString());
    return std::nullopt;
}

} // namespace tenure
