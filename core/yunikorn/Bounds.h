#pragma once

#include "Hierarchy.h"

namespace tenure::yunikorn {

/// One allowance that a pod must fit, at one queue.
struct Bound {
    enum class Kind { Queue, User, Group };

    /// Whose allowance it is: "the limit for each user on root.a".
    QString title() const;
    /// What it allows, as a sentence.
    QString description() const;

    Kind kind = Kind::Queue;
    const LoadedQueue *queue = nullptr;
    QString name;                 ///< The user or group whose use is counted; * for the pool of other groups.
    const Limit *limit = nullptr; ///< Null for the queue's own.
    bool isWildcard = false;
    Resources max;
    quint64 maxApplications = 0;
};

/// The one group that an application in the queue is charged to: a name, * or nothing.
QString chargedGroup(const LoadedQueue &leaf, const Identity &who);

/// From the queue up to root: each queue's own allowance, even if it bounds nothing, and the limits that bind there.
QList<Bound> boundsOf(const LoadedQueue &leaf, const Identity &who, Release release);

/// What a limit means, a sentence for its users and one for its groups. `others` are all limits of its queue.
QStringList describeLimit(const Limit &limit, const QList<Limit> &others);

} // namespace tenure::yunikorn
