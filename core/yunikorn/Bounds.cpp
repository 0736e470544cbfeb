#include "Bounds.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

std::optional<Bound> limitBound(Bound::Kind kind, const LoadedQueue &queue, const QString &name, Release release)
{
    const auto &limits = kind == Bound::Kind::User ? queue.userLimits : queue.groupLimits;
    if (limits.isEmpty() || name.isEmpty())
        return {};
    const Limit *named = limits.value(name);
    const Limit *wildcard = limits.value(QStringLiteral("*"));
    const Limit *limit = named || kind == Bound::Kind::Group ? named : wildcard;
    Bound bound{kind, &queue, name, limit, limit == wildcard};
    if (limit) {
        bound.max = limit->max.values;
        bound.maxApplications = limit->maxApplications.value;
    }
    // Before 1.5, * fills in what a named entry leaves out.
    if (wildcard && !release.hasMatureLimits()) {
        if (bound.maxApplications == 0)
            bound.maxApplications = wildcard->maxApplications.value;
        if (bound.max.isEmpty() && kind == Bound::Kind::User)
            bound.max = wildcard->max.values;
        bound.limit = limit ? limit : wildcard;
    }
    return bound.limit ? std::optional(bound) : std::nullopt;
}

} // namespace

QString Bound::title() const
{
    if (kind == Kind::Queue) {
        return queue->maxOrigin.isEmpty() ? Tr::tr("the maximum of %1").arg(queue->path)
                                          : Tr::tr("the maximum of %1 (%2)").arg(queue->path, queue->maxOrigin);
    }
    const QString label = limit->label.isEmpty() ? QString() : QString(" (“%1”)").arg(limit->label);
    if (kind == Kind::User) {
        return isWildcard ? Tr::tr("the limit for each user on %1").arg(queue->path) + label
                          : Tr::tr("the limit for %1 on %2").arg(name, queue->path) + label;
    }
    return isWildcard ? Tr::tr("the limit that all other groups share on %1").arg(queue->path) + label
                      : Tr::tr("the limit that group %1 shares on %2").arg(name, queue->path) + label;
}

QString Bound::description() const
{
    const QString allowance = allowanceText(maxApplications, max);
    if (kind == Kind::Queue)
        return Tr::tr("Everyone together may %1.").arg(allowance);
    if (kind == Kind::User) {
        return (isWildcard ? Tr::tr("%1 may %2, as each user may.") : Tr::tr("%1 may %2, by name."))
            .arg(name, allowance);
    }
    return isWildcard ? Tr::tr("Everyone outside the named groups together may %1.").arg(allowance)
                      : Tr::tr("The members of %1 together may %2.").arg(name, allowance);
}

QString chargedGroup(const LoadedQueue &leaf, const Identity &who)
{
    for (const LoadedQueue *queue = &leaf; queue; queue = queue->parent) {
        if (queue->groupLimits.isEmpty())
            continue;
        for (const Limit &limit : queue->configured->limits) {
            for (const Text &group : limit.groups) {
                if (who.groups.contains(group.value))
                    return group.value;
            }
        }
        if (queue->groupLimits.contains("*"))
            return "*";
    }
    return {};
}

QList<Bound> boundsOf(const LoadedQueue &leaf, const Identity &who, Release release)
{
    const QString group = chargedGroup(leaf, who);
    QList<Bound> bounds;
    for (const LoadedQueue *queue = &leaf; queue; queue = queue->parent) {
        bounds.append({.queue = queue, .max = queue->max, .maxApplications = queue->maxApplications});
        if (const auto bound = limitBound(Bound::Kind::User, *queue, who.user, release))
            bounds.append(*bound);
        if (const auto bound = limitBound(Bound::Kind::Group, *queue, group, release))
            bounds.append(*bound);
    }
    return bounds;
}

QString allowanceText(quint64 applications, const Resources &max)
{
    const QString count = applications <= INT_MAX ? Tr::tr("%n application(s)", nullptr, int(applications))
                                                  : Tr::tr("%1 applications").arg(applications);
    if (max.isEmpty())
        return applications > 0 ? Tr::tr("run %1").arg(count) : Tr::tr("run without limit");
    return applications > 0 ? Tr::tr("run %1 and use %2").arg(count, resourcesText(max))
                            : Tr::tr("use %1").arg(resourcesText(max));
}

QStringList describeLimit(const Limit &limit, const QList<Limit> &others)
{
    const QString allowance = allowanceText(limit.maxApplications.value, limit.max.values);
    QStringList sentences;
    QStringList users = valuesOf(limit.users);
    if (users.removeAll("*") > 0) {
        sentences.append(Tr::tr("Each user may %1, counted separately.").arg(allowance));
        QStringList exempt;
        for (const Limit &other : others)
            exempt += other.index == limit.index ? QStringList() : valuesOf(other.users);
        if (!exempt.isEmpty())
            sentences.append(Tr::tr("A limit by name replaces this one for %1.").arg(listed(exempt)));
    } else if (users.size() == 1) {
        sentences.append(Tr::tr("%1 may %2.").arg(users.first(), allowance));
    } else if (!users.isEmpty()) {
        sentences.append(Tr::tr("Each of %1 may %2, counted separately.").arg(listed(users), allowance));
    }

    QStringList groups = valuesOf(limit.groups);
    const bool hasWildcard = groups.removeAll("*") > 0;
    if (groups.size() == 1) {
        sentences.append(
            Tr::tr("All members share one allowance: together, %1 may %2.").arg(groups.first(), allowance));
    } else if (!groups.isEmpty()) {
        sentences.append(
            Tr::tr("All members share their group's allowance: each of %1 may %2.").arg(listed(groups), allowance));
    }
    if (hasWildcard) {
        sentences.append(
            Tr::tr("Everyone outside the named groups shares one allowance: together they may %1.").arg(allowance));
    }
    return sentences;
}

} // namespace tenure::yunikorn
