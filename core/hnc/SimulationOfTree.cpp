#include "Checks.h"
#include "Simulation.h"
#include "Steps.h"
#include "base/Tr.h"
#include "change/ObjectStep.h"

namespace tenure::hnc {
namespace {

change::Step createAnchorStep(const QString &sentence, const QString &parent, const QString &name)
{
    return change::objectStep(sentence, anchorResource().in(parent), name, {},
                              QJsonObject{{"kind", "SubnamespaceAnchor"}});
}

} // namespace

void Simulation::create(const Edit &edit)
{
    const QString &name = edit.target.name;
    const QString parent = edit.after.toString();
    const Forest::Node *existing = m_state.forest.find(name);
    const bool isMade = existing && !existing->terminating && existing->subnamespaceOf == parent;
    if (!isMade && (refuse(edit, "hnc.bad-name", whyNotName(m_state, name)) ||
                    (!parent.isEmpty() && refuse(edit, "hnc.bad-parent", whyNotManaged(m_state.forest, parent)))))
        return;

    QList<Shift> shifts = apply(edit, m_state.propagation.propagating());
    QList<change::Step> steps;
    if (parent.isEmpty()) {
        steps.append(change::objectStep(Tr::tr("Create namespace %1").arg(name), {"v1", "namespaces"}, name, {},
                                        QJsonObject{{"kind", "Namespace"}}));
    } else {
        steps.append(createAnchorStep(Tr::tr("Create subnamespace %1 in %2").arg(name, parent), parent, name));
        steps.append(awaitSubnamespacesStep(parent, {name}));
    }
    const QStringList orphans = m_state.forest.find(name)->children;
    for (const QString &orphan : orphans)
        steps.first().losses += dropStaleCopies(orphan, shifts);
    if (!orphans.isEmpty())
        steps.append(awaitRepairStep(orphans, "ParentMissing"));
    append(edit, steps, shifts, !orphans.isEmpty());
}

void Simulation::move(const Edit &edit)
{
    const QString &name = edit.target.name;
    const QString parent = edit.after.toString();
    if (refuse(edit, "hnc.bad-parent", whyNotMove(m_state.forest, name, parent)))
        return;
    change::Step step = setParentStep(name, m_state.value(edit.target).toString(), parent);
    const bool wasHalted = !m_state.forest.haltedRoot(name).isEmpty();
    QList<Shift> shifts = apply(edit, m_state.propagation.propagating());
    if (wasHalted)
        step.losses = dropStaleCopies(name, shifts);
    append(edit, {step}, shifts, !parent.isEmpty());
}

QStringList Simulation::dropStaleCopies(const QString &orphan, QList<Shift> &shifts)
{
    QStringList losses;
    for (Shift &shift : shifts) {
        const Spread stale = findCopies(shift.type, orphan) - shift.gained;
        for (auto it = stale.begin(); it != stale.end(); ++it)
            shift.lost[it.key()] += it.value();
        losses += lossesOf(shift.type, stale, true);
    }
    return losses;
}

void Simulation::setCascading(const Edit &edit)
{
    if (refuse(edit, "hnc.locked", whyLocked(m_state.forest, edit.target.name)))
        return;
    change::Step step = setCascadingStep(edit.target.name, edit.after.toBool());
    if (edit.after.toBool())
        step.reason = Tr::tr("Deleting it, or a namespace below it, will then delete the subnamespaces of that too.");
    m_plan.steps.append(step);
    m_state.set(edit.target, edit.after);
}

void Simulation::repairAnchor(const Edit &edit)
{
    const QString &name = edit.target.name;
    const QString &parent = edit.target.part;
    const bool isSubnamespace = m_state.value(namespaceTarget(name)) == parent;
    if (edit.after.isNull() && isSubnamespace) {
        refuse(
            edit, "hnc.anchor-in-use",
            Tr::tr("Deleting this anchor would delete namespace %1. Delete the namespace if you mean that.").arg(name));
    } else if (edit.after.isNull()) {
        // In another state, the anchor would take a namespace with it.
        const QString state = m_state.propagation.failedAnchors->value(parent + u'/' + name).state;
        m_plan.steps.append(change::objectStep(Tr::tr("Delete the anchor %1 in %2").arg(name, parent),
                                               anchorResource().in(parent), name,
                                               QJsonObject{{"status", QJsonObject{{"status", state}}}}, {}));
    } else if (!isSubnamespace) {
        refuse(edit, "hnc.bad-parent", Tr::tr("%1 is no subnamespace of %2.").arg(name, parent));
    } else if (!refuse(edit, "hnc.bad-parent", whyNotManaged(m_state.forest, parent))) {
        m_plan.steps.append(createAnchorStep(Tr::tr("Restore the anchor %1 in %2").arg(name, parent), parent, name));
        m_plan.steps.append(awaitRepairStep({name}, "SubnamespaceAnchorMissing"));
        m_state.set(edit.target, edit.after);
    }
}

void Simulation::destroy(const Edit &edit)
{
    const QString &name = edit.target.name;
    const Forest::Node *node = m_state.forest.find(name);
    if (!node) {
        m_plan.steps.append(deleteSubnamespaceStep(edit.before.toString(), name));
    } else if (!node->isSubnamespace()) {
        refuse(edit, "hnc.full-namespace",
               Tr::tr("%1 is a full namespace. Tenure deletes only subnamespaces.").arg(name));
    } else if (!node->children.isEmpty() && !m_state.forest.allowsCascadingDeletion(name)) {
        refuse(edit, "hnc.not-a-leaf",
               Tr::tr("%1 still holds %2. Delete or move what it holds, or allow cascading deletion.")
                   .arg(name, listed(node->children)),
               {Tr::tr("Allow Cascading Deletion"), {{cascadeTarget(name), false, true}}});
    } else {
        m_plan.confirmations.append(name);
        destroySubtree(name);
    }
}

/// Leaf by leaf, so that each loss is listed and seen. HNC would leave full children as orphans.
void Simulation::destroySubtree(const QString &name)
{
    const Forest::Node node = *m_state.forest.find(name);
    for (const QString &child : node.children) {
        if (m_state.forest.find(child)->isSubnamespace())
            destroySubtree(child);
        else
            move({parentTarget(child), name, ""});
    }
    m_inquiry.contents.append(name);
    m_plan.steps.append(deleteSubnamespaceStep(node.subnamespaceOf, name));
    m_plan.steps.last().losses.append(m_findings.contents.value(name).loss(name));
    m_state.set(namespaceTarget(name), {});
}

} // namespace tenure::hnc
