#include "RuleChecks.h"

#include "Acl.h"
#include "Expression.h"
#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

void checkFilterList(const QList<Text> &entries, const std::function<bool(const QString &)> &isName, Report &report)
{
    for (const Text &entry : entries) {
        if (isName(entry.value))
            continue;
        if (entries.size() > 1) {
            report.warning("filter-drops-name", entry.line,
                           Tr::tr("YuniKorn silently drops “%1” from this filter: it is not a valid name, and only a "
                                  "list of one entry can be an expression.")
                               .arg(entry.value));
        } else if (!Expression::isMeant(entry.value)) {
            report.error("filter-entry", entry.line,
                         Tr::tr("“%1” is neither a valid name nor a regular expression.").arg(entry.value));
        } else if (const auto expression = Expression::compile(entry.value); !expression) {
            report.error("filter-entry", entry.line, expression.error().text());
        }
    }
}

void checkFilter(const Filter &filter, Release release, Report &report)
{
    const QString type = filter.type->toLower();
    if (!type.isEmpty() && type != u"allow" && type != u"deny") {
        report.error("filter-type", filter.type.line,
                     Tr::tr("A filter's type is allow or deny, not “%1”.").arg(filter.type.value));
    } else if (type == u"deny" && !filter.denies()) {
        report.warning("filter-deny-case", filter.type.line,
                       Tr::tr("YuniKorn reads “%1” as allow, so this filter does the opposite. Write “deny”.")
                           .arg(filter.type.value));
    } else if (filter.denies() && filter.namesNobody()) {
        report.warning("rule-never-matches", filter.type.line,
                       Tr::tr("A deny filter with no users or groups denies everyone, so this rule never matches."));
    }
    checkFilterList(filter.users, [release](const QString &name) { return isUserName(name, release); }, report);
    checkFilterList(filter.groups, [](const QString &name) { return isGroupName(name); }, report);
}

int valueLine(const Rule &rule)
{
    return rule.value.line > 0 ? rule.value.line : rule.name.line;
}

void checkFixedValue(const Rule &rule, bool isOutermost, Release release, Report &report)
{
    const QString value = rule.value->toLower();
    if (value.isEmpty() || (release.hasWideNames() && !isQueuePath(value, release))) {
        report.error("rule-value", valueLine(rule),
                     Tr::tr("YuniKorn cannot load this fixed rule: its value “%1” is not a queue's name or path. %2")
                         .arg(rule.value.value, queueNameAdvice(release)));
    } else if (value.startsWith("root") && rule.parent) {
        report.error("rule-absolute-with-parent", valueLine(rule),
                     Tr::tr("“%1” begins with root, so YuniKorn takes it for a whole path and cannot load the rule "
                            "with a parent. Remove the parent rule, or give a name below it.")
                         .arg(rule.value.value));
    } else if (isOutermost && rule.creates && value.startsWith("root") && value.section(u'.', 0, 0) != u"root") {
        report.warning("rule-crashes", valueLine(rule),
                       Tr::tr("YuniKorn takes “%1” for a whole path and crashes on placing a pod there. Write "
                              "“root.%1”.")
                           .arg(rule.value.value));
    } else if (!isOutermost && value == u"root") {
        report.warning("rule-parent-root", valueLine(rule),
                       Tr::tr("As a parent, “root” makes queues go below root.root. Remove this parent rule."));
    }
}

void checkRule(const Rule &rule, bool isOutermost, Release release, Report &report)
{
    const QString tag = rule.value->toLower();
    if (rule.kind == Rule::Kind::Unknown) {
        report.error(isRuleName(rule.name.value) ? "rule-unknown" : "rule-name", rule.name.line,
                     Tr::tr("YuniKorn cannot load a rule named “%1”. The rules are provided, user, tag and fixed.")
                         .arg(rule.name.value));
    } else if (rule.kind == Rule::Kind::Fixed) {
        checkFixedValue(rule, isOutermost, release, report);
    } else if (rule.kind == Rule::Kind::Tag && tag.isEmpty()) {
        report.error("rule-value", valueLine(rule),
                     Tr::tr("YuniKorn cannot load a tag rule without a value. Add “value: namespace”."));
    } else if (rule.kind == Rule::Kind::Tag && tag != u"namespace" && tag != u"namespace.parentqueue") {
        report.warning("rule-never-matches", valueLine(rule),
                       Tr::tr("“%1” is not a tag that names a queue, and a pod's labels are not tags. Use namespace or "
                              "namespace.parentqueue.")
                           .arg(rule.value.value));
    }
    checkFilter(rule.filter, release, report);
    if (rule.parent)
        checkRule(*rule.parent, false, release, report);
}

/// The part of a rule's queue that its fixed rules settle, as the validator works it out.
struct StaticPath {
    QString path; ///< Empty if there is none to check.
    bool goesOn = false;
    int line = 0;
};

StaticPath staticPathOf(const Rule &rule)
{
    StaticPath found = rule.parent ? staticPathOf(*rule.parent) : StaticPath();
    // An empty value is already reported.
    if (found.goesOn || rule.name.value != u"fixed" || rule.value->isEmpty())
        return {found.path, true, found.line};
    if (!rule.value->startsWith("root"))
        return {(found.path.isEmpty() ? "root" : found.path) + u'.' + rule.value.value, false, valueLine(rule)};
    // With a parent, the value is already reported.
    return rule.parent ? StaticPath{{}, true} : StaticPath{rule.value.value, false, valueLine(rule)};
}

void checkStaticPath(const Rule &rule, const Queue &root, Report &report)
{
    const StaticPath fixed = staticPathOf(rule);
    if (fixed.path.isEmpty())
        return;
    const QString path = fixed.path.toLower();
    QList<const Queue *> along = queuesAlong(root, path);
    // The validator looks the lower-case path up among names as they are written.
    const auto capitalized =
        std::ranges::find_if(along, [](const Queue *queue) { return queue->name.value != queue->name->toLower(); });
    const QString hidden = capitalized == along.end() ? QString() : (*capitalized)->name.value;
    along.resize(capitalized - along.begin());
    const Queue *last = along.isEmpty() ? nullptr : along.last();

    if (last && last->path == path) {
        if (fixed.goesOn && !last->isParent) {
            report.error("rule-needs-parent", fixed.line,
                         Tr::tr("This rule puts queues below %1, so that queue needs “parent: true”.").arg(path));
        } else if (!fixed.goesOn && last->isParent) {
            report.error("rule-needs-leaf", fixed.line,
                         Tr::tr("%1 is a parent queue, and pods run only in leaves. Name a leaf.").arg(path));
        } else if (!fixed.goesOn && !last->isLeaf()) {
            report.warning("rule-never-matches", fixed.line,
                           Tr::tr("%1 has queues below it, so this rule never matches. Name a leaf.").arg(path));
        }
    } else if (last && last->isLeaf()) {
        report.error("rule-below-leaf", fixed.line,
                     Tr::tr("%1 cannot be created, because %2 is a leaf. Give that queue “parent: true”.")
                         .arg(path, last->path));
    } else if (!rule.creates) {
        report.error("rule-missing-queue", fixed.line,
                     hidden.isEmpty()
                         ? Tr::tr("There is no queue %1. Add it, or give the rule “create: true”.").arg(path)
                         : Tr::tr("YuniKorn's validator does not find %1, because the queue name “%2” has capitals. "
                                  "Write that name in lower case.")
                               .arg(path, hidden));
    }
}

bool admitsEveryone(const QList<const Queue *> &along)
{
    return std::ranges::any_of(along, [](const Queue *queue) {
        return Acl::parse(queue->submitAcl.value).admitsAll || Acl::parse(queue->adminAcl.value).admitsAll;
    });
}

bool filtersNobody(const Rule &rule)
{
    return rule.filter.namesNobody() && !rule.filter.denies();
}

/// The queue that a chain of fixed rules yields for everyone; empty if there is none.
QString constantPath(const Rule &rule, const Queue &root)
{
    if (rule.kind != Rule::Kind::Fixed || !filtersNobody(rule))
        return {};
    const QString value = rule.value->toLower();
    const QString parent = rule.parent ? constantPath(*rule.parent, root) : "root";
    const QString path = value.startsWith("root") ? value : parent + u'.' + value;
    const QList<const Queue *> along = queuesAlong(root, path);
    return !along.isEmpty() && (rule.creates || along.last()->path == path) ? path : QString();
}

bool catchesEveryPod(const Rule &rule, const Queue &root)
{
    if (!filtersNobody(rule))
        return false;
    const bool isFixed = rule.kind == Rule::Kind::Fixed;
    const bool alwaysNames =
        rule.kind == Rule::Kind::User || (rule.kind == Rule::Kind::Tag && rule.value->toLower() == u"namespace");
    if (!isFixed && !(alwaysNames && rule.creates))
        return false;
    const QString path = isFixed ? constantPath(rule, root) : rule.parent ? constantPath(*rule.parent, root) : "root";
    const QList<const Queue *> along = queuesAlong(root, path);
    if (!admitsEveryone(along))
        return false;
    const Queue &last = *along.last();
    // A name that happens to be a parent queue's passes on to the next rule.
    return last.path != path || (isFixed ? last.isLeaf() : std::ranges::all_of(last.children, &Queue::isLeaf));
}

} // namespace

void checkRules(const Partition &partition, Release release, Report &report)
{
    report.subject = "rules";
    const Rule *catcher = nullptr;
    for (const Rule &rule : partition.rules) {
        checkRule(rule, true, release, report);
        checkStaticPath(rule, partition.root, report);
        if (catcher) {
            report.warning("rule-unreachable", rule.name.line,
                           Tr::tr("This rule is never reached, because rule %1 (%2) places every pod. Move it up, or "
                                  "give that rule a filter.")
                               .arg(QString::number(catcher->index + 1), catcher->name.value));
        } else if (catchesEveryPod(rule, partition.root)) {
            catcher = &rule;
        }
    }
}

} // namespace tenure::yunikorn
