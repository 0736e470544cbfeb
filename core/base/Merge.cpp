#include "Merge.h"

#include "Json.h"
#include "TextDiff.h"
#include "Xname.h"

#include <algorithm>

namespace tenure {
namespace {

enum class OnClash { GiveUp, KeepMine };

std::optional<QJsonValue> mergeValues(const QJsonValue &base, const QJsonValue &mine, const QJsonValue &theirs,
                                      OnClash onClash);

/// Replaces the base's lines from `first` up to `end`, counted from 0.
struct Hunk {
    int first = 0;
    int end = 0;
    QStringList lines;

    bool clashesWith(const Hunk &other) const
    {
        return first == other.first || (first < other.end && other.first < end);
    }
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

std::optional<QJsonValue> mergeLines(const QString &base, const QString &mine, const QString &theirs, OnClash onClash)
{
    const QList<Hunk> myHunks = hunksOf(base, mine);
    QList<Hunk> hunks = myHunks;
    for (const Hunk &hunk : hunksOf(base, theirs)) {
        const auto rival = std::ranges::find_if(myHunks, [&hunk](const Hunk &own) { return own.clashesWith(hunk); });
        if (rival == myHunks.end())
            hunks.append(hunk);
        else if (*rival != hunk && onClash == OnClash::GiveUp)
            return std::nullopt;
    }
    std::ranges::sort(hunks, {}, &Hunk::first);

    const QStringList lines = base.split(u'\n');
    QStringList merged;
    int copied = 0;
    for (const Hunk &hunk : std::as_const(hunks)) {
        merged += lines.sliced(copied, hunk.first - copied) + hunk.lines;
        copied = hunk.end;
    }
    return (merged + lines.sliced(copied)).join(u'\n');
}

std::optional<QJsonValue> mergeMembers(const QJsonObject &base, const QJsonObject &mine, const QJsonObject &theirs,
                                       OnClash onClash)
{
    QJsonObject merged;
    for (const QString &key : toSet(mine.keys() + theirs.keys())) {
        const auto value = mergeValues(base[key], mine[key], theirs[key], onClash);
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

std::optional<QJsonValue> mergeItems(const QJsonValue &baseList, const QJsonValue &myList, const QJsonValue &theirList,
                                     OnClash onClash)
{
    const auto base = KeyedList::of(baseList);
    const auto mine = KeyedList::of(myList);
    const auto theirs = KeyedList::of(theirList);
    if (!base || !mine || !theirs)
        return std::nullopt;
    QJsonArray merged;
    for (const QString &key : theirs->order + without(mine->order, toSet(theirs->order))) {
        const auto value =
            mergeValues(base->items.value(key), mine->items.value(key), theirs->items.value(key), onClash);
        if (!value)
            return std::nullopt;
        if (!value->isNull())
            merged.append(*value);
    }
    return merged;
}

std::optional<QJsonValue> mergeValues(const QJsonValue &base, const QJsonValue &mine, const QJsonValue &theirs,
                                      OnClash onClash)
{
    if (base.isUndefined() || mine.isUndefined() || theirs.isUndefined()) {
        const auto orNull = [](const QJsonValue &value) { return value.isUndefined() ? QJsonValue() : value; };
        return mergeValues(orNull(base), orNull(mine), orNull(theirs), onClash);
    }
    if (theirs == base || theirs == mine)
        return mine;
    if (mine == base)
        return theirs;
    std::optional<QJsonValue> merged;
    if (mine.isObject() && theirs.isObject())
        merged = mergeMembers(base.toObject(), mine.toObject(), theirs.toObject(), onClash);
    else if (mine.isArray() && theirs.isArray())
        merged = mergeItems(base, mine, theirs, onClash);
    else if (mine.isString() && theirs.isString() && base.toString().contains(u'\n'))
        merged = mergeLines(base.toString(), mine.toString(), theirs.toString(), onClash);
    return merged || onClash == OnClash::GiveUp ? merged : mine;
}

} // namespace

std::optional<QJsonValue> mergeThreeWays(const QJsonValue &base, const QJsonValue &mine, const QJsonValue &theirs)
{
    return mergeValues(base, mine, theirs, OnClash::GiveUp);
}

QJsonValue mergeFavouring(const QJsonValue &base, const QJsonValue &winner, const QJsonValue &other)
{
    return *mergeValues(base, winner, other, OnClash::KeepMine);
}

} // namespace tenure
