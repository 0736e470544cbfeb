#include "Bounds.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

/// What someone is allowed, by which of the two is bounded. The resources are the last argument.
struct AllowanceSentences {
    const char *applications;
    const char *resources;
    const char *both;
};

constexpr AllowanceSentences forEveryone{
    QT_TRANSLATE_N_NOOP("Tenure", "Everyone together may run %n application(s)."),
    QT_TRANSLATE_NOOP("Tenure", "Everyone together may use %1."),
    QT_TRANSLATE_N_NOOP("Tenure", "Everyone together may run %n application(s) and use %1.")};
constexpr AllowanceSentences forEachUser{
    QT_TRANSLATE_N_NOOP("Tenure", "Each user may run %n application(s), counted separately."),
    QT_TRANSLATE_NOOP("Tenure", "Each user may use %1, counted separately."),
    QT_TRANSLATE_N_NOOP("Tenure", "Each user may run %n application(s) and use %1, counted separately.")};
constexpr AllowanceSentences forOneUser{QT_TRANSLATE_N_NOOP("Tenure", "%1 may run %n application(s)."),
                                        QT_TRANSLATE_NOOP("Tenure", "%1 may use %2."),
                                        QT_TRANSLATE_N_NOOP("Tenure", "%1 may run %n application(s) and use %2.")};
constexpr AllowanceSentences forListedUsers{
    QT_TRANSLATE_N_NOOP("Tenure", "Each of %1 may run %n application(s), counted separately."),
    QT_TRANSLATE_NOOP("Tenure", "Each of %1 may use %2, counted separately."),
    QT_TRANSLATE_N_NOOP("Tenure", "Each of %1 may run %n application(s) and use %2, counted separately.")};
constexpr AllowanceSentences forMembers{
    QT_TRANSLATE_N_NOOP("Tenure", "The members of %1 together may run %n application(s)."),
    QT_TRANSLATE_NOOP("Tenure", "The members of %1 together may use %2."),
    QT_TRANSLATE_N_NOOP("Tenure", "The members of %1 together may run %n application(s) and use %2.")};
constexpr AllowanceSentences forOneGroup{
    QT_TRANSLATE_N_NOOP("Tenure", "All members share one allowance: together, %1 may run %n application(s)."),
    QT_TRANSLATE_NOOP("Tenure", "All members share one allowance: together, %1 may use %2."),
    QT_TRANSLATE_N_NOOP("Tenure",
                        "All members share one allowance: together, %1 may run %n application(s) and use %2.")};
constexpr AllowanceSentences forListedGroups{
    QT_TRANSLATE_N_NOOP("Tenure", "All members share their group's allowance: each of %1 may run %n application(s)."),
    QT_TRANSLATE_NOOP("Tenure", "All members share their group's allowance: each of %1 may use %2."),
    QT_TRANSLATE_N_NOOP("Tenure",
                        "All members share their group's allowance: each of %1 may run %n application(s) and use %2.")};
constexpr AllowanceSentences forOtherGroups{
    QT_TRANSLATE_N_NOOP(
        "Tenure", "Everyone outside the named groups shares one allowance: together they may run %n application(s)."),
    QT_TRANSLATE_NOOP("Tenure", "Everyone outside the named groups shares one allowance: together they may use %1."),
    QT_TRANSLATE_N_NOOP(
        "Tenure",
        "Everyone outside the named groups shares one allowance: together they may run %n application(s) and use %1.")};

/// `whom` is for the sentences that name someone.
QString allowanceSentence(const AllowanceSentences &sentences, quint64 applications, const Resources &max,
                          const std::optional<QString> &whom = {})
{
    // A count beyond what a plural takes is beyond any cluster too.
    const bool isCounted = applications > 0 && applications <= INT_MAX;
    if (!isCounted && max.isEmpty())
        return Tr::tr("This limit holds nothing back.");
    const QString sentence =
        isCounted ? Tr::tr(max.isEmpty() ? sentences.applications : sentences.both, nullptr, int(applications))
                  : Tr::tr(sentences.resources);
    if (max.isEmpty())
        return whom ? sentence.arg(*whom) : sentence;
    return whom ? sentence.arg(*whom, resourcesText(max)) : sentence.arg(resourcesText(max));
}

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
    QString whose;
    if (kind == Kind::User) {
        whose = isWildcard ? Tr::tr("the limit for each user on %1").arg(queue->path)
                           : Tr::tr("the limit for %1 on %2").arg(name, queue->path);
    } else {
        whose = isWildcard ? Tr::tr("the limit that all other groups share on %1").arg(queue->path)
                           : Tr::tr("the limit that group %1 shares on %2").arg(name, queue->path);
    }
    return limit->label.isEmpty() ? whose : Tr::tr("%1 (“%2”)").arg(whose, limit->label);
}

QString Bound::description() const
{
    if (kind == Kind::Queue && maxApplications == 0 && max.isEmpty())
        return Tr::tr("Everyone together may run without limit.");
    if (kind == Kind::Queue)
        return allowanceSentence(forEveryone, maxApplications, max);
    if (isWildcard)
        return allowanceSentence(kind == Kind::User ? forEachUser : forOtherGroups, maxApplications, max);
    return allowanceSentence(kind == Kind::User ? forOneUser : forMembers, maxApplications, max, name);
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

QStringList describeLimit(const Limit &limit, const QList<Limit> &others)
{
    QStringList sentences;
    const auto say = [&](const AllowanceSentences &wording, const std::optional<QString> &whom = {}) {
        sentences.append(allowanceSentence(wording, limit.maxApplications.value, limit.max.values, whom));
    };
    QStringList users = valuesOf(limit.users);
    if (users.removeAll("*") > 0) {
        say(forEachUser);
        QStringList exempt;
        for (const Limit &other : others)
            exempt += other.index == limit.index ? QStringList() : valuesOf(other.users);
        if (!exempt.isEmpty())
            sentences.append(Tr::tr("A limit by name replaces this one for %1.").arg(listed(exempt)));
    } else if (!users.isEmpty()) {
        say(users.size() == 1 ? forOneUser : forListedUsers, listed(users));
    }

    QStringList groups = valuesOf(limit.groups);
    const bool hasWildcard = groups.removeAll("*") > 0;
    if (!groups.isEmpty())
        say(groups.size() == 1 ? forOneGroup : forListedGroups, listed(groups));
    if (hasWildcard)
        say(forOtherGroups);
    sentences.removeDuplicates();
    return sentences;
}

} // namespace tenure::yunikorn
