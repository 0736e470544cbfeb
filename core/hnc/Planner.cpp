#include "Planner.h"

#include "Simulation.h"
#include "base/Tr.h"

namespace tenure::hnc {
namespace {

/// Copies are withdrawn before the tree changes and added after it, so that one edit can clear another's way.
enum class Phase { Withdraw, Except, Place, Anchor, Cascade, Delete, Propagate };

Phase phaseOf(const Edit &edit)
{
    switch (kindOf(edit.target)) {
    case TargetKind::Type:
        return edit.after == mode::propagate ? Phase::Propagate : Phase::Withdraw;
    case TargetKind::Exception:
        return Phase::Except;
    case TargetKind::Anchor:
        return edit.after.isNull() ? Phase::Withdraw : Phase::Anchor;
    case TargetKind::Cascade:
        return Phase::Cascade;
    case TargetKind::Namespace:
        return edit.after.isNull() ? Phase::Delete : Phase::Place;
    default:
        return Phase::Place;
    }
}

/// Namespaces are placed from the top down, so that no cycle arises on the way, and deleted from the bottom up.
QList<Edit> inOrder(const State &state, QList<Edit> edits)
{
    State placed = state;
    for (const Edit &edit : std::as_const(edits)) {
        if (phaseOf(edit) == Phase::Place)
            placed.set(edit.target, edit.after);
    }
    std::ranges::sort(edits, {}, [&placed](const Edit &edit) {
        const qsizetype depth = placed.forest.lineage(edit.target.name).size();
        return std::tuple(phaseOf(edit), phaseOf(edit) == Phase::Delete ? -depth : depth, edit.target.name,
                          edit.target.part);
    });
    return edits;
}

Simulation simulate(const State &state, const QList<Edit> &edits, const Findings &findings)
{
    Simulation simulation(state, findings);
    for (const Edit &edit : inOrder(state, edits))
        simulation.play(edit);
    return simulation;
}

/// Events and HNC's own records are no loss.
QList<kube::Resource> resourcesOfValue(const QList<ObjectType> &served)
{
    QList<kube::Resource> resources;
    for (const ObjectType &type : served) {
        if (type.kind != u"Event" && type.group != u"hnc.x-k8s.io")
            resources.append(type.resource());
    }
    return resources;
}

} // namespace

Task<Findings> survey(kube::Client &client, State state, QList<Edit> edits)
{
    Findings findings;
    if (edits.isEmpty())
        co_return findings;
    const auto inquire = [state, edits] { return Result<Simulation::Inquiry>(simulate(state, edits, {}).inquiry()); };
    const auto inquiry = co_await client.scope().inBackground<Simulation::Inquiry>(inquire);
    if (!inquiry)
        co_return findings;
    const QList<kube::Resource> resources = resourcesOfValue(state.propagation.served);
    for (const QString &ns : inquiry->contents) {
        const Contents contents = co_await listContents(client, ns, resources);
        findings.contents.insert(ns, contents);
    }
    for (const Object::Query &query : inquiry->copies) {
        const auto copies = co_await listObjects(client, query);
        findings.copies.emplace(Findings::Where(query.type.id(), query.ns), copies);
    }
    co_return findings;
}

change::Plan plan(const State &state, const QList<Edit> &edits, const Findings &findings)
{
    return simulate(state, edits, findings).plan();
}

QString describe(const Edit &edit)
{
    const QString &name = edit.target.name;
    const QString value = edit.after.toString();
    switch (kindOf(edit.target)) {
    case TargetKind::Namespace:
        return (edit.after.isNull() ? Tr::tr("delete namespace %1") : Tr::tr("create namespace %1")).arg(name);
    case TargetKind::Parent:
        return value.isEmpty() ? Tr::tr("make %1 a root").arg(name) : Tr::tr("move %1 under %2").arg(name, value);
    case TargetKind::Cascade:
        return (edit.after.toBool() ? Tr::tr("allow cascading deletion in %1")
                                    : Tr::tr("forbid cascading deletion in %1"))
            .arg(name);
    case TargetKind::Anchor:
        return (edit.after.isNull() ? Tr::tr("delete the anchor of %1") : Tr::tr("restore the anchor of %1")).arg(name);
    case TargetKind::Type:
        if (value == mode::propagate)
            return Tr::tr("propagate %1").arg(name);
        return edit.before == mode::propagate ? Tr::tr("stop propagating %1").arg(name)
                                              : Tr::tr("change the mode of %1").arg(name);
    default:
        return Tr::tr("change where %1 propagates").arg(objectKeyOf(edit.target));
    }
}

} // namespace tenure::hnc
