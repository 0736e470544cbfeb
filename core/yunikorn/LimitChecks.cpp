#include "LimitChecks.h"

#include "Names.h"
#include "QueueChecks.h"
#include "base/Tr.h"

#include <QSet>

namespace tenure::yunikorn {

namespace {

/// What the queues so far allow one user or group.
struct Allowed {
    Resources max;
    quint64 applications = 0;
    QString queue;
};

/// The entries of one queue for either users or groups, linked to those of the queues above.
struct AllowedByName {
    const Allowed *find(const QString &name) const
    {
        const auto found = own.constFind(name);
        if (found != own.cend())
            return &*found;
        return above ? above->find(name) : nullptr;
    }

    const AllowedByName *above = nullptr;
    QHash<QString, Allowed> own;
};

class LimitChecker
{
public:
    LimitChecker(Release release, Report &report) : m_release(release), m_report(report) {}

    void checkEntries(const QList<Limit> &limits, const Queue &queue)
    {
        QSet<QString> users;
        QSet<QString> groups;
        for (const Limit &limit : limits) {
            if (limit.isWhole && limit.users.isEmpty() && limit.groups.isEmpty())
                m_report.error("limit-names-nobody", limit.line, Tr::tr("This limit names no user and no group."));
            for (const Text &user : limit.users)
                checkName(user, isUserName(user.value, m_release), users);
            for (const Text &group : limit.groups)
                checkName(group, isGroupName(group.value), groups);
            if (!limit.groups.isEmpty() && groups == QSet<QString>{"*"}) {
                m_report.error("limit-wildcard-group-alone", limit.groups.first().line,
                               Tr::tr("The group * needs a limit for a named group before it. To limit each user, "
                                      "write users: ['*']."));
            }
            checkAmountsOf(limit, queue);
        }
    }

    void checkSubtree(const Queue &queue, const AllowedByName &usersAbove, const AllowedByName &groupsAbove,
                      QString capitalized)
    {
        m_report.subject = queue.path;
        if (capitalized.isEmpty() && queue.name.value != queue.name->toLower())
            capitalized = queue.name.value;
        checkEntries(queue.limits, queue);
        if (!queue.limits.isEmpty())
            checkEffect(queue.limits.first().line, capitalized);

        // Before 1.5, a queue with limits hides those above it from the queues below.
        const bool inherits = m_release.hasMatureLimits() || queue.limits.isEmpty();
        AllowedByName users{inherits ? &usersAbove : nullptr};
        AllowedByName groups{inherits ? &groupsAbove : nullptr};
        for (const Limit &limit : queue.limits) {
            for (const Text &user : limit.users)
                users.own.insert(user.value, checkAgainst(usersAbove, user.value, limit, queue));
            for (const Text &group : limit.groups)
                groups.own.insert(group.value, checkAgainst(groupsAbove, group.value, limit, queue));
        }
        for (const Queue &child : queue.children)
            checkSubtree(child, users, groups, capitalized);
    }

private:
    void checkName(const Text &name, bool isWellFormed, QSet<QString> &seen)
    {
        if (name.value != u"*" && !isWellFormed) {
            m_report.error("limit-name", name.line,
                           Tr::tr("A limit cannot name “%1”. Names begin with a letter or _, and hold letters, digits "
                                  "and _ : . - (a user's also %2).")
                               .arg(name.value, m_release.hasWideNames() ? "@ # /" : "@"));
        } else if (seen.contains(name.value)) {
            m_report.error("limit-repeated", name.line,
                           Tr::tr("“%1” already has a limit on this queue. Join the two.").arg(name.value));
        } else if (seen.contains("*")) {
            m_report.error("limit-after-wildcard", name.line,
                           Tr::tr("“%1” follows *, which must come last. Move it up.").arg(name.value));
        }
        seen.insert(name.value);
    }

    void checkAmountsOf(const Limit &limit, const Queue &queue)
    {
        const Amounts &max = limit.max;
        checkAmounts(max, m_report);
        if (limit.isWhole && max.written.isEmpty() && limit.maxApplications.value == 0) {
            m_report.error("limit-empty", limit.line,
                           Tr::tr("This limit sets neither maxresources nor maxapplications above zero."));
        } else if (!max.written.isEmpty() && max.values.size() == max.written.size() && isZero(max.values)) {
            m_report.error("limit-zero", max.line, Tr::tr("A limit's maxresources needs one amount above zero."));
        }
        const quint64 applications = queue.own.maxApplications.value;
        if (applications > 0 && limit.maxApplications.value > applications) {
            m_report.error(
                "limit-above-queue", limit.maxApplications.line,
                Tr::tr("This limit allows %1 applications, more than the %2 of %3 itself.")
                    .arg(QString::number(limit.maxApplications.value), QString::number(applications), queue.path));
        }
        // The validator skips this for any queue of that name.
        if (queue.name.value == u"root")
            return;
        for (const QString &type : exceeding(max.values, queue.own.max.values)) {
            m_report.error("limit-above-queue", max.lineOf(type),
                           Tr::tr("This limit allows %1, more than the %2 of %3 itself.")
                               .arg(typedAmountText(type, max.values[type]),
                                    amountText(type, queue.own.max.values[type]), queue.path));
        }
    }

    void checkEffect(int line, const QString &capitalized)
    {
        if (!m_release.enforcesLimits()) {
            m_report.warning("limit-ignored", line,
                             Tr::tr("YuniKorn %1 does not enforce user and group limits.").arg(m_release.text()));
        } else if (!capitalized.isEmpty()) {
            m_report.warning("limit-under-capitals", line,
                             Tr::tr("These limits never apply, because the queue name “%1” has capitals. Write “%2”.")
                                 .arg(capitalized, capitalized.toLower()));
        }
    }

    /// Returns what the name is allowed from this queue down.
    Allowed checkAgainst(const AllowedByName &above, const QString &name, const Limit &limit, const Queue &queue)
    {
        const Allowed own{limit.max.values, limit.maxApplications.value, queue.path};
        const Allowed *same = above.find(name);
        const Allowed *bound = same || !m_release.hasMatureLimits() ? same : above.find("*");
        if (!bound || !m_release.enforcesLimits())
            return own;
        const QString other = same ? name : "*";
        for (const QString &type : exceeding(own.max, bound->max)) {
            m_report.error("limit-above-parent", limit.max.lineOf(type),
                           Tr::tr("“%1” is allowed %2 here, more than the %3 that “%4” has in %5.")
                               .arg(name, typedAmountText(type, own.max[type]), amountText(type, bound->max[type]),
                                    other, bound->queue));
        }
        if (bound->applications > 0 && (own.applications == 0 || own.applications > bound->applications)) {
            m_report.error("limit-above-parent",
                           limit.maxApplications.line > 0 ? limit.maxApplications.line : limit.line,
                           Tr::tr("The limit of “%1” must set maxapplications to %2 at most, which is what “%3” has in "
                                  "%4.")
                               .arg(name, QString::number(bound->applications), other, bound->queue));
        }
        return same ? Allowed{lesser(own.max, same->max), own.applications, own.queue} : own;
    }

    Release m_release;
    Report &m_report;
};

bool readAlike(const Limit &a, const Limit &b)
{
    return a.label == b.label && valuesOf(a.users) == valuesOf(b.users) && valuesOf(a.groups) == valuesOf(b.groups) &&
           a.maxApplications.value == b.maxApplications.value &&
           std::equal(a.max.written.keyBegin(), a.max.written.keyEnd(), b.max.written.keyBegin(),
                      b.max.written.keyEnd()) &&
           std::ranges::equal(a.max.written, b.max.written, {}, &Text::value, &Text::value);
}

} // namespace

void checkLimits(const Partition &partition, Release release, Report &report)
{
    LimitChecker checker(release, report);
    report.subject = partition.root.path;
    if (!partition.limits.isEmpty() && !release.hasMatureLimits()) {
        checker.checkEntries(partition.limits, partition.root);
        report.warning("limit-ignored", partition.limits.first().line,
                       Tr::tr("YuniKorn %1 ignores a partition's limits. Move them to root.").arg(release.text()));
    } else if (!partition.limits.isEmpty() && !std::ranges::equal(partition.limits, partition.root.limits, readAlike)) {
        report.error("limit-partition-differs", partition.limits.first().line,
                     Tr::tr("The partition's limits differ from those of root. Make them the same to the letter, or "
                            "keep only one of the two."));
    }
    checker.checkSubtree(partition.root, {}, {}, {});
}

} // namespace tenure::yunikorn
