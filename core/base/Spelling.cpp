#include "Spelling.h"

#include <numeric>

namespace tenure {
namespace {

/// Insertions, deletions, changes and swaps of neighbours.
int editDistance(const QString &a, const QString &b)
{
    std::vector<int> older(b.size() + 1);
    std::vector<int> previous(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        std::swap(older, previous);
        std::swap(previous, row);
        row[0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString likeliest(const QString &word, const QStringList &candidates)
{
    const QString lower = word.toLower();
    int limit = word.size() > 7 ? 2 : int(word.size() > 2);
    QString best;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) > limit)
            continue;
        if (const int distance = editDistance(lower, candidate.toLower()); distance <= limit) {
            best = candidate;
            limit = distance - 1;
        }
    }
    return best;
}

} // namespace tenure
