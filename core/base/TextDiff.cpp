#include "TextDiff.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <dtl/dtl.hpp>

namespace tenure {
namespace {

QStringList linesOf(const QString &text)
{
    QStringList lines = text.split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// The lines of one side that the other has too, as numbers. Leaving the rest out keeps a rewrite of
/// thousands of lines from taking quadratic time.
struct SharedLines {
    SharedLines(const QStringList &lines, const QHash<QString, int> &sharedIds)
    {
        for (int i = 0; i < lines.size(); ++i) {
            if (const int id = sharedIds.value(lines[i])) {
                ids.push_back(id);
                positions.push_back(i);
            }
        }
    }
    std::vector<int> ids;
    std::vector<int> positions;
};

QList<DiffLine> alignLines(const QStringList &before, const QStringList &after)
{
    const QSet<QString> inAfter(after.begin(), after.end());
    QHash<QString, int> sharedIds;
    for (int i = 0; i < before.size(); ++i) {
        if (inAfter.contains(before[i]))
            sharedIds.insert(before[i], i + 1);
    }
    const SharedLines left(before, sharedIds);
    const SharedLines right(after, sharedIds);
    dtl::Diff<int> diff(left.ids, right.ids);
    diff.compose();

    QList<DiffLine> lines;
    int oldAt = 0;
    int newAt = 0;
    const auto changeUpTo = [&](qsizetype oldEnd, qsizetype newEnd) {
        for (; oldAt < oldEnd; ++oldAt)
            lines.append({DiffLine::Kind::Removed, before[oldAt], oldAt + 1, 0});
        for (; newAt < newEnd; ++newAt)
            lines.append({DiffLine::Kind::Added, after[newAt], 0, newAt + 1});
    };
    size_t leftAt = 0;
    size_t rightAt = 0;
    for (const auto &[id, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON) {
            changeUpTo(left.positions[leftAt], right.positions[rightAt]);
            lines.append({DiffLine::Kind::Same, before[oldAt], oldAt + 1, newAt + 1});
            ++oldAt;
            ++newAt;
        }
        leftAt += edit.type != dtl::SES_ADD;
        rightAt += edit.type != dtl::SES_DELETE;
    }
    changeUpTo(before.size(), after.size());
    return lines;
}

} // namespace

QList<DiffLine> diffLines(const QString &before, const QString &after, int context)
{
    const QList<DiffLine> all = alignLines(linesOf(before), linesOf(after));
    QList<DiffLine> shown;
    qsizetype next = 0;
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (all[i].kind == DiffLine::Kind::Same)
            continue;
        if (i - context > next && !shown.isEmpty())
            shown.append({DiffLine::Kind::Gap, {}, 0, 0});
        for (next = std::max(next, i - context); next <= i + context && next < all.size(); ++next)
            shown.append(all[next]);
    }
    return shown;
}

QString unifiedLine(const DiffLine &line)
{
    switch (line.kind) {
    case DiffLine::Kind::Same:
        return u' ' + line.text;
    case DiffLine::Kind::Removed:
        return u'-' + line.text;
    case DiffLine::Kind::Added:
        return u'+' + line.text;
    case DiffLine::Kind::Gap:
        break;
    }
    return QStringLiteral("@@");
}

} // namespace tenure
