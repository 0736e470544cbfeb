#pragma once

#include "base/Result.h"

#include <QStringList>

namespace tenure::yunikorn {

/// A release of YuniKorn, and what sets it apart from the others. The default is the newest one known.
class Release
{
public:
    Release() = default;
    /// "1.5", "1.5.2" or "v1.5.2".
    static Result<Release> parse(const QString &text);
    /// From an image such as "apache/yunikorn:scheduler-1.5.2".
    static std::optional<Release> ofImage(const QString &image);
    /// The releases to choose from, newest first.
    static QStringList known();

    QString text() const;
    bool operator==(const Release &) const = default;

    /// The admission controller labels each pod that has no `queue` label.
    bool stampsDefaultQueue() const { return since(1, 3) && !since(1, 5, 2); }
    /// The queue that a pod asks for if it reaches the scheduler naming none.
    QString impliedQueue() const;
    /// Tries root.default after the last rule.
    bool hasLastResort() const { return since(1, 5, 2); }
    /// Reads the labels `yunikorn.apache.org/queue` and `yunikorn.apache.org/app-id`.
    bool readsCanonicalLabels() const { return since(1, 6); }
    /// Allows more characters in names, and checks a queue's name in the rule that yields it.
    bool hasWideNames() const { return since(1, 6); }
    bool hasGroupResolver() const { return since(1, 8); }
    bool hasStateDumpPath() const { return !since(1, 5); }
    bool readsCompressedKeys() const { return since(1, 4); }
    bool compressesWithBase64() const { return !since(1, 5); }
    bool templatesLimitApplications() const { return since(1, 5); }
    bool generatedIdsCollide() const { return since(1, 4) && !since(1, 5); }
    bool enforcesLimits() const { return since(1, 4); }
    /// Passes a partition's limits to root, checks named limits against `*` above, and counts `*` reliably.
    bool hasMatureLimits() const { return since(1, 5); }

private:
    bool since(int major, int minor, int patch = 0) const { return m_number >= std::array{major, minor, patch}; }

    std::array<int, 3> m_number{1, 9, 0};
};

} // namespace tenure::yunikorn
