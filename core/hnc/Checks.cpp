#include "Checks.h"

#include "base/Tr.h"
#include "kube/Syntax.h"

namespace tenure::hnc {
namespace {

/// Whether the tree shows that the cause is gone, as it does before HNC has caught up, or in a draft.
bool isOvertaken(const Forest &forest, const Forest::Node &node, const Condition &condition)
{
    if (condition.reason == u"ParentMissing")
        return node.parent == node.shownParent;
    if (condition.reason == u"InCycle")
        return forest.cycleOf(node.name).isEmpty();
    return condition.reason == u"AncestorHaltActivities" && forest.haltedRoot(node.name).isEmpty();
}

Problem explainCondition(const State &state, const Forest::Node &node, const Condition &condition)
{
    Problem problem{
        .code = "hnc.condition", .message = condition.text(), .place = {.target = namespaceTarget(node.name)}};
    const auto say = [&problem](const char *code, const QString &message, const Fix &fix = {}) {
        problem.code = code;
        problem.message = message;
        problem.fix = fix;
    };
    const Fix makeRoot =
        node.isSubnamespace() ? Fix() : Fix{Tr::tr("Make It a Root"), {{parentTarget(node.name), node.parent, ""}}};

    if (condition.reason == u"ParentMissing") {
        say("hnc.parent-missing",
            Tr::tr("Its parent %1 does not exist, so HNC propagates nothing here or below.").arg(node.parent),
            node.isSubnamespace() ? recreateParent(node) : makeRoot);
    } else if (condition.reason == u"InCycle") {
        const QStringList cycle = state.forest.cycleOf(node.name) << node.name;
        say("hnc.cycle",
            Tr::tr("It is its own ancestor (%1), so HNC propagates nothing here or below.").arg(cycle.join(" → ")),
            makeRoot);
    } else if (condition.reason == u"IllegalParent") {
        say("hnc.illegal-parent",
            Tr::tr("HNC does not manage its parent %1, so it propagates nothing here or below.").arg(node.parent),
            makeRoot);
    } else if (condition.reason == u"AncestorHaltActivities") {
        say("hnc.halted", Tr::tr("HNC propagates nothing here until the parent of %1 is repaired.")
                              .arg(state.forest.haltedRoot(node.name)));
        problem.severity = Problem::Severity::Warning;
    } else if (condition.reason == u"SubnamespaceAnchorMissing") {
        say("hnc.anchor-missing",
            Tr::tr("It is a subnamespace of %1, which has no anchor for it. Nothing keeps it from being deleted.")
                .arg(node.subnamespaceOf));
        problem.severity = Problem::Severity::Warning;
        if (state.forest.find(node.subnamespaceOf))
            problem.fix = {Tr::tr("Restore Anchor"), {{anchorTarget(node.subnamespaceOf, node.name), {}, true}}};
    }
    return problem;
}

} // namespace

Problems conditionsOf(const State &state, const Forest::Node &node)
{
    Problems problems;
    for (const Condition &condition : node.hierarchy.conditions) {
        if (!isOvertaken(state.forest, node, condition))
            problems.append(explainCondition(state, node, condition));
    }
    return problems;
}

Problem problemOf(const FailedAnchor &anchor)
{
    const Target target = anchorTarget(anchor.parent, anchor.name);
    const QString message =
        anchor.state == u"Conflict"
            ? Tr::tr("%1 has an anchor for %2, but a namespace of that name exists and is not its subnamespace.")
            : Tr::tr("%1 has an anchor for %2, but HNC does not manage one of those names, so it made no namespace.");
    return {.severity = Problem::Severity::Warning,
            .code = "hnc.anchor-" + anchor.state.toLower(),
            .message = message.arg(anchor.parent, anchor.name),
            .place = {.target = target},
            .fix = {Tr::tr("Delete Anchor"), {{target, true, {}}}}};
}

Problems examine(const State &state)
{
    Problems problems;
    for (const QString &name : state.forest.names()) {
        if (const Forest::Node &node = *state.forest.find(name); !node.terminating)
            problems += conditionsOf(state, node);
    }
    problems.removeIf([](const Problem &problem) { return problem.code == u"hnc.halted"; });
    for (const FailedAnchor &anchor : state.propagation.failedAnchors.value)
        problems.append(problemOf(anchor));
    for (const Condition &condition : state.propagation.conditions)
        problems.append({.code = "hnc.configuration", .message = condition.text(), .place = {typeTarget({})}});
    return problems;
}

Fix recreateParent(const Forest::Node &orphan)
{
    Fix fix{Tr::tr("Create Parent Again"), {{namespaceTarget(orphan.parent), {}, ""}}};
    if (orphan.isSubnamespace())
        fix.edits.append({anchorTarget(orphan.parent, orphan.name), {}, true});
    return fix;
}

QString whyNotName(const State &state, const QString &name)
{
    if (!kube::isDnsLabel(name)) {
        return Tr::tr("A name has at most 63 lower-case letters, digits and hyphens, and no hyphen at either end.");
    }
    if (state.forest.find(name))
        return Tr::tr("There is a namespace %1 already.").arg(name);
    if (state.nameRule.allows(name))
        return {};
    const QString prefix = state.nameRule.prefix();
    return prefix.isEmpty()
               ? Tr::tr("HNC on this site does not manage the name %1.").arg(name)
               : Tr::tr("HNC on this site does not manage the name %1. Start it with “%2”.").arg(name, prefix);
}

QString whyNotManaged(const Forest &forest, const QString &name)
{
    const Forest::Node *node = forest.find(name);
    if (!node)
        return Tr::tr("There is no namespace %1.").arg(name);
    if (node->terminating)
        return Tr::tr("Namespace %1 is being deleted.").arg(name);
    return node->managed ? QString() : Tr::tr("HNC does not manage namespace %1.").arg(name);
}

QString whyLocked(const Forest &forest, const QString &name)
{
    if (QString why = whyNotManaged(forest, name); !why.isEmpty())
        return why;
    const QString halted = forest.haltedRoot(name);
    return halted.isEmpty() || halted == name
               ? QString()
               : Tr::tr("HNC takes no changes below %1 until the parent of that is repaired.").arg(halted);
}

QString whyFixed(const Forest &forest, const QString &name)
{
    if (const Forest::Node *node = forest.find(name); node && node->isSubnamespace())
        return Tr::tr("%1 is a subnamespace of %2, and only a full namespace can move.")
            .arg(name, node->subnamespaceOf);
    return whyLocked(forest, name);
}

QString whyNotMove(const Forest &forest, const QString &name, const QString &parent)
{
    if (QString why = whyFixed(forest, name); !why.isEmpty() || parent.isEmpty())
        return why;
    const QStringList above = forest.lineage(parent);
    if (above.contains(name) || (!above.isEmpty() && forest.cycleOf(above.last()).contains(name)))
        return Tr::tr("Under %1, namespace %2 would be its own ancestor.").arg(parent, name);
    return whyNotManaged(forest, parent);
}

} // namespace tenure::hnc
