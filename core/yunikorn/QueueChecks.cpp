#include "QueueChecks.h"

#include "Acl.h"
#include "base/Tr.h"

#include <QSet>

namespace tenure::yunikorn {

namespace {

/// The tightest maximum of each type among a queue and those above it, and the queue that sets it.
struct Ceiling {
    Resources max;
    QMap<QString, QString> owners;
};

void checkAcl(const Text &acl, Report &report)
{
    if (acl->count(u' ') > 1 || acl->simplified().count(u' ') > 1) {
        report.error("acl-spaces", acl.line,
                     Tr::tr("The ACL “%1” has more than one space, so YuniKorn cannot load it. Write users, one space "
                            "and groups, with only commas inside each list.")
                         .arg(acl.value));
    } else if (const QStringList dropped = Acl::parse(acl.value).dropped; !dropped.isEmpty()) {
        report.warning("acl-drops-name", acl.line,
                       Tr::tr("YuniKorn silently drops %1 from this ACL. In an ACL, a user's name cannot hold : # or "
                              "/, a group's cannot hold : or a dot, and * counts only on its own.")
                           .arg(listed(dropped)));
    } else if (acl->contains(", ")) {
        report.warning("acl-space-after-comma", acl.line,
                       Tr::tr("The space ends the users, so “%1” is read as groups. Remove it if these are users.")
                           .arg(acl->section(u' ', 1)));
    }
}

void checkMax(const Amounts &max, Report &report)
{
    checkAmounts(max, report);
    if (!max.values.isEmpty() && max.values.size() == max.written.size() && isZero(max.values)) {
        report.warning("zero-max", max.line,
                       Tr::tr("YuniKorn ignores a maximum whose amounts are all zero, so this limits nothing. Give one "
                              "type an amount above zero."));
    }
}

void checkTemplate(const Queue &queue, Release release, Report &report)
{
    const Lined<Allowance> &pattern = queue.childTemplate;
    if (pattern->isEmpty())
        return;
    if (queue.isLeaf()) {
        report.warning("template-on-leaf", pattern.line,
                       Tr::tr("%1 is a leaf, so its child template is never used. Set “parent: true” to let rules "
                              "create queues below it.")
                           .arg(queue.path));
        return;
    }
    checkAmounts(pattern->guaranteed, report);
    checkMax(pattern->max, report);
    if (pattern->maxApplications.value > 0 && !release.templatesLimitApplications()) {
        report.warning("template-count-ignored", pattern->maxApplications.line,
                       Tr::tr("YuniKorn %1 ignores maxapplications in a child template.").arg(release.text()));
    }
}

void checkApplicationCount(const Queue &queue, const Queue &parent, Report &report)
{
    const quint64 above = parent.own.maxApplications.value;
    const Count &own = queue.own.maxApplications;
    if (above > 0 && own.value == 0) {
        report.error("applications-missing", own.line > 0 ? own.line : queue.name.line,
                     Tr::tr("%1 must set maxapplications, to %2 at most, because %3 sets it.")
                         .arg(queue.path, QString::number(above), parent.path));
    } else if (above > 0 && own.value > above) {
        report.error("applications-above-parent", own.line,
                     Tr::tr("%1 allows %2 applications, more than the %3 of %4.")
                         .arg(queue.path, QString::number(own.value), QString::number(above), parent.path));
    }
}

void checkChildren(const Queue &parent, Release release, Report &report)
{
    QSet<QString> paths;
    for (const Queue &child : parent.children) {
        report.subject = child.path;
        if (!isQueueName(child.name.value, release)) {
            report.error("queue-name", child.name.line,
                         Tr::tr("“%1” cannot name a queue. %2").arg(child.name.value, queueNameAdvice(release)));
        } else if (paths.contains(child.path)) {
            report.error(
                "queue-repeated", child.name.line,
                Tr::tr("%1 already has a queue named “%2”, ignoring case.").arg(parent.path, child.name.value));
        } else if (parent.index < 0 && child.path == u"root.root") {
            report.warning("root-with-siblings", child.name.line,
                           Tr::tr("This queue has others beside it, so YuniKorn puts another root above them all and "
                                  "it becomes root.root. Indent the others below it."));
        }
        paths.insert(child.path);
        checkApplicationCount(child, parent, report);
    }
}

void checkOwnResources(const Queue &queue, const Ceiling &above, Report &report)
{
    const Amounts &guaranteed = queue.own.guaranteed;
    const Amounts &max = queue.own.max;
    checkAmounts(guaranteed, report);
    checkMax(max, report);
    for (const QString &type : exceeding(guaranteed.values, max.values)) {
        report.error(
            "guaranteed-above-max", guaranteed.lineOf(type),
            Tr::tr("%1 is guaranteed %2, more than its maximum of %3.")
                .arg(queue.path, typedAmountText(type, guaranteed.values[type]), amountText(type, max.values[type])));
    }
    for (const QString &type : exceeding(max.values, above.max)) {
        report.error("max-above-parent", max.lineOf(type),
                     Tr::tr("%1 has a maximum of %2, more than the %3 of %4.")
                         .arg(queue.path, typedAmountText(type, max.values[type]), amountText(type, above.max[type]),
                              above.owners[type]));
    }
}

void checkGuaranteedSum(const Queue &queue, const Resources &sum, const Ceiling &ceiling, Report &report)
{
    const Amounts &guaranteed = queue.own.guaranteed;
    for (const QString &type : exceeding(sum, guaranteed.values)) {
        report.error("guaranteed-sum", guaranteed.lineOf(type),
                     Tr::tr("The queues below %1 are guaranteed %2 in all, more than its own guarantee of %3.")
                         .arg(queue.path, typedAmountText(type, sum[type]), amountText(type, guaranteed.values[type])));
    }
    for (const QString &type : exceeding(sum, ceiling.max)) {
        const int line = queue.own.max.lineOf(type);
        report.error("guaranteed-sum", line > 0 ? line : queue.name.line,
                     Tr::tr("The queues below %1 are guaranteed %2 in all, more than the maximum of %3 on %4.")
                         .arg(queue.path, typedAmountText(type, sum[type]), amountText(type, ceiling.max[type]),
                              ceiling.owners[type]));
    }
}

/// Returns the guarantee that the queue counts for in its parent's sum.
Resources checkSubtree(const Queue &queue, Ceiling ceiling, Release release, Report &report)
{
    report.subject = queue.path;
    checkAcl(queue.submitAcl, report);
    checkAcl(queue.adminAcl, report);
    checkTemplate(queue, release, report);
    checkOwnResources(queue, ceiling, report);
    if (queue.children.isEmpty())
        return isZero(queue.own.guaranteed.values) ? Resources() : queue.own.guaranteed.values;

    const Resources &max = queue.own.max.values;
    for (auto it = max.begin(); it != max.end(); ++it) {
        if (*it <= ceiling.max.value(it.key(), *it)) {
            ceiling.max.insert(it.key(), *it);
            ceiling.owners.insert(it.key(), queue.path);
        }
    }
    checkChildren(queue, release, report);
    Resources sum;
    for (const Queue &child : queue.children)
        add(sum, checkSubtree(child, ceiling, release, report));
    report.subject = queue.path;
    checkGuaranteedSum(queue, sum, ceiling, report);
    return isZero(queue.own.guaranteed.values) ? sum : queue.own.guaranteed.values;
}

} // namespace

void checkAmounts(const Amounts &amounts, Report &report)
{
    for (auto it = amounts.written.begin(); it != amounts.written.end(); ++it) {
        const QString &type = it.key();
        if (!amounts.values.contains(type))
            report.error("quantity", it->line, parseAmount(type, it->value).error().text());
        if (type == u"vcore" || type == u"memory")
            continue;
        const QString lower = type.toLower();
        const bool meansCores = lower == u"cpu" || lower == u"cpus" || lower == u"vcore" || lower == u"vcores";
        if (meansCores || lower == u"memory" || lower == u"mem") {
            report.warning(meansCores ? "cpu-key" : "memory-key", it->line,
                           Tr::tr("No pod asks YuniKorn for “%1”, so this amount has no effect. Write “%2”.")
                               .arg(type, meansCores ? "vcore" : "memory"));
        }
    }
}

void checkQueues(const Partition &partition, Release release, Report &report)
{
    const Queue &root = partition.root;
    report.subject = root.path;
    if (root.name.value != u"root") {
        report.error("root-case", root.name.line,
                     Tr::tr("YuniKorn validates “%1” but cannot load it. Write “root”.").arg(root.name.value));
    }
    for (const int line : {root.own.guaranteed.line, root.own.max.line}) {
        if (line > 0) {
            report.error("root-resources", line,
                         Tr::tr("The root queue cannot set resources: it always has the whole cluster. Set them on the "
                                "queues below it."));
        }
    }
    checkSubtree(root, {}, release, report);
}

} // namespace tenure::yunikorn
