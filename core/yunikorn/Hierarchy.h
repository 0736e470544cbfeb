#pragma once

#include "Acl.h"
#include "Config.h"

#include <unordered_map>

namespace tenure::yunikorn {

/// A queue as the running scheduler has it: configured, or created by a rule.
struct LoadedQueue {
    /// By its own ACLs or those of a queue above.
    bool admits(const Identity &who) const;

    QString path;
    const LoadedQueue *parent = nullptr;
    const Queue *configured = nullptr; ///< Null for one that a rule created.
    bool isLeaf = true;
    Acl submitAcl;
    Acl adminAcl;
    Resources guaranteed;
    Resources max; ///< Empty if the scheduler ignores it.
    quint64 maxApplications = 0;
    const Allowance *childTemplate = nullptr; ///< Its own, or the nearest above.
    QString maxOrigin;                        ///< A phrase, where its maximum is not its own setting.
    QHash<QString, const Limit *> userLimits; ///< By name or *; only those that the scheduler applies.
    QHash<QString, const Limit *> groupLimits;
};

/// The queues of one partition, which must outlive this.
class Hierarchy
{
public:
    Hierarchy(const Partition &partition, Release release);
    Q_DISABLE_COPY_MOVE(Hierarchy)
    ~Hierarchy() = default;

    Release release() const { return m_release; }
    /// By a lower-case path.
    LoadedQueue *find(const QString &path);
    /// The queue at the path or else the nearest above it; null for a path that is not below root.
    LoadedQueue *nearest(QString path);
    /// Creates a leaf, and any parents that it lacks, below a queue that is not a leaf.
    LoadedQueue &create(const QString &path, bool isLeaf = true);

private:
    void load(const Queue &queue, const LoadedQueue *parent, bool limitsApply);
    LoadedQueue &attach(const QString &path, const LoadedQueue *parent, bool isLeaf);

    Release m_release;
    std::unordered_map<QString, LoadedQueue> m_queues;
};

} // namespace tenure::yunikorn
