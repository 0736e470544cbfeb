#include "Simulation.h"

#include "CopiesStep.h"
#include "PropagationSteps.h"
#include "base/Tr.h"
#include "change/Restoring.h"

#include <span>

namespace tenure::hnc {
namespace {

using change::Step;

/// A line for each source.
QString spreadText(const QString &kind, const Spread &spread)
{
    QString text;
    for (auto it = spread.begin(); it != spread.end(); ++it)
        text += QString("%1 %2 → %3\n").arg(kind, it.key(), listed(it.value(), 24));
    return text;
}

int copyCount(const Spread &spread)
{
    return std::accumulate(spread.begin(), spread.end(), 0,
                           [](int count, const QStringList &namespaces) { return count + int(namespaces.size()); });
}

Spread copiesOf(const State &state, const ObjectType &type, const QStringList &namespaces)
{
    if (state.value(typeTarget(type.id())) != mode::propagate)
        return {};
    const Objects sources = state.propagation.sources[type.id()].value;
    return Inheritance(state.forest, sources).copies(namespaces);
}

} // namespace

void Simulation::play(const Edit &edit)
{
    switch (kindOf(edit.target)) {
    case TargetKind::Namespace:
        edit.after.isNull() ? destroy(edit) : create(edit);
        break;
    case TargetKind::Parent:
        move(edit);
        break;
    case TargetKind::Cascade:
        setCascading(edit);
        break;
    case TargetKind::Anchor:
        repairAnchor(edit);
        break;
    case TargetKind::Type:
        setMode(edit);
        break;
    case TargetKind::Exception:
        setException(edit);
        break;
    case TargetKind::Other:
        break;
    }
}

void Simulation::setMode(const Edit &edit)
{
    const Propagation &propagation = m_state.propagation;
    const QString id = edit.target.name;
    const QString from = m_state.value(edit.target).toString();
    const QString to = edit.after.toString();
    const std::optional<ObjectType> type = propagation.findType(id);
    if (!propagation.types.hasValue())
        refuse(edit, "site.unavailable", propagation.types.error.text());
    else if (!type || (type->version.isEmpty() && !to.isEmpty()))
        refuse(edit, "hnc.unknown-type", Tr::tr("The cluster has no namespaced type %1.").arg(id));
    else if (type->isEnforced())
        refuse(edit, "hnc.enforced-type", Tr::tr("HNC always propagates %1.").arg(type->plural));
    else if (to == mode::propagate)
        startPropagating(edit, *type, from);
    else
        stopPropagating(edit, *type, from);
}

void Simulation::stopPropagating(const Edit &edit, const ObjectType &type, const QString &from)
{
    Step step = setModeStep(synced(type), from, edit.after.toString());
    const Spread copies = type.version.isEmpty() ? Spread() : findCopies(type, {});
    if (edit.after == mode::remove) {
        step.reason = Tr::tr("HNC deletes the copies and keeps their sources.");
        step.losses = lossesOf(type, copies, from == mode::propagate);
        append(edit, {step}, {{type, {}, copies}}, false);
    } else {
        if (!copies.isEmpty()) {
            step.reason = Tr::tr("%n copied object(s) will stay, and no longer follow the source. The mode Remove "
                                 "deletes them instead.",
                                 nullptr, copyCount(copies));
        }
        m_plan.steps.append(step);
    }
    m_state.set(edit.target, edit.after);
}

/// HNC looks for clashes only among objects that it already follows, which it does in the mode Remove.
void Simulation::startPropagating(const Edit &edit, const ObjectType &type, const QString &from)
{
    const bool goesRound = from != mode::remove && from != mode::propagate;
    QList<Step> retreat;
    if (goesRound) {
        const Spread leftovers = findCopies(type, {});
        Step step = setModeStep(synced(type), from, mode::remove, mode::propagate);
        step.reason = Tr::tr("Going straight to Propagate, HNC would overwrite objects without a word.");
        step.losses = lossesOf(type, leftovers, false);
        append(edit, {step}, {{type, {}, leftovers}}, false);
        retreat = change::takingBack({setModeStep(synced(type), mode::remove, from)}, {step});
    }
    const qsizetype first = m_plan.steps.size();
    const Step step = setModeStep(synced(type), from == mode::propagate ? from : mode::remove, mode::propagate);
    append(edit, {step}, apply(edit, {type}), true);
    for (Step &each : std::span(m_plan.steps).subspan(size_t(first))) {
        if (each.kind != u"hnc.await-copies")
            each.onFailure = change::takingBack(retreat, {step});
    }
    m_plan.followUps.append(
        Tr::tr("Each start of TAPMS resets HNC's list of types. Check %1 after that.").arg(type.id()));
}

void Simulation::setException(const Edit &edit)
{
    const Exception exception(edit.after);
    const std::optional<ObjectType> type = m_state.propagation.findType(typeOf(edit.target));
    const QString key = objectKeyOf(edit.target);
    if (!type || m_state.value(edit.target).isNull()) {
        refuse(edit, "hnc.no-source", Tr::tr("There is no source object %1.").arg(key));
        return;
    }
    if (const Status valid = exception.check(); !valid) {
        refuse(edit, "hnc.bad-exception", valid.error().text());
        return;
    }
    const Object source = m_state.propagation.sources[type->id()]->value(key);
    const bool propagates = m_state.value(typeTarget(type->id())) == mode::propagate;
    append(edit, {setExceptionStep(*type, source, exception)},
           apply(edit, propagates ? QList{*type} : QList<ObjectType>()), exception.kind() != Exception::Kind::Nowhere);
}

QList<Simulation::Shift> Simulation::apply(const Edit &edit, const QList<ObjectType> &types)
{
    State before = m_state;
    // If the edit is written already, its effects may still be missing.
    if (before.value(edit.target) == edit.after)
        before.set(edit.target, edit.before);
    m_state.set(edit.target, edit.after);

    const QStringList reach = reachOf(m_state.forest, edit.target);
    QList<Shift> shifts;
    for (const ObjectType &type : types) {
        const kube::Collection<Object> sources = m_state.propagation.sources.value(type.id());
        if (!sources.hasValue()) {
            // Anywhere else, HNC's own webhook looks for clashes.
            const bool isFatal = kindOf(edit.target) == TargetKind::Type;
            m_plan.problems.append(
                {.severity = isFatal ? Problem::Severity::Error : Problem::Severity::Warning,
                 .code = "hnc.sources-unknown",
                 .message =
                     Tr::tr("Tenure cannot tell which %1 will be copied. %2").arg(type.id(), sources.error.text()),
                 .place = {.target = edit.target}});
            continue;
        }
        const Spread old = copiesOf(before, type, reach);
        const Spread now = copiesOf(m_state, type, reach);
        shifts.append({type, now - old, old - now});
        reportClashes(edit, type, Inheritance(m_state.forest, sources.value).clashes(reach));
    }
    return shifts;
}

void Simulation::reportClashes(const Edit &edit, const ObjectType &type, const Spread &clashes)
{
    for (auto it = clashes.begin(); it != clashes.end(); ++it) {
        const Object source = m_state.propagation.sources[type.id()]->value(it.key());
        const NameSet holders = toSet(it.value());
        QStringList topmost = it.value();
        topmost.removeIf(
            [&](const QString &ns) { return holders.intersects(toSet(m_state.forest.lineage(ns).mid(1))); });
        const Edit skip{exceptionTarget(type.id(), source.ns, source.name), source.exception.value(),
                        source.exception.excluding(topmost).value()};
        refuse(edit, "hnc.clash",
               Tr::tr("%1 Rename one of them, or keep the copy out of there.")
                   .arg(clashSentence(type.kind, it.key(), it.value())),
               {Tr::tr("Keep It Out"), {skip}});
    }
}

void Simulation::append(const Edit &edit, QList<Step> steps, const QList<Shift> &shifts, bool guarded)
{
    QList<ObjectType> types;
    for (const Shift &shift : shifts) {
        types.append(shift.type);
        if (shift.gained.isEmpty() && shift.lost.isEmpty())
            continue;
        const QString title = Tr::tr("Copies of %1: %2 lost, %3 gained")
                                  .arg(shift.type.plural, QString::number(copyCount(shift.lost)),
                                       QString::number(copyCount(shift.gained)));
        steps.first().diffs.append(
            {title, spreadText(shift.type.kind, shift.lost), spreadText(shift.type.kind, shift.gained)});
        steps.append(awaitCopiesStep(shift.type, shift.gained, shift.lost));
    }
    if (guarded && !types.isEmpty())
        m_plan.steps.append(ruleOutClashesStep(types, edit.target, edit.after));
    m_plan.steps += steps;
}

Spread Simulation::findCopies(const ObjectType &type, const QString &ns)
{
    m_inquiry.copies.append({type, ns, {}, inheritedLabel});
    const auto found = m_findings.copies.find({type.id(), ns});
    if (found == m_findings.copies.end())
        return {};
    if (!found->second) {
        m_plan.problems.append({.code = "site.unavailable", .message = found->second.error().text()});
        return {};
    }
    Spread spread;
    for (const Object &copy : *found->second) {
        const Forest::Node *home = m_state.forest.find(copy.ns);
        if (home && !home->terminating && m_state.forest.haltedRoot(copy.ns).isEmpty())
            spread[copy.inheritedFrom + u'/' + copy.name].append(copy.ns);
    }
    return spread;
}

QStringList Simulation::lossesOf(const ObjectType &type, const Spread &copies, bool areManaged) const
{
    const Objects sources = m_state.propagation.sources[type.id()].value;
    QStringList losses;
    for (auto it = copies.begin(); it != copies.end(); ++it) {
        QString sentence;
        if (!sources.contains(it.key()))
            sentence = Tr::tr("The copies of %1 %2 in %3 are deleted, and their source is gone.");
        else if (!areManaged)
            sentence = Tr::tr("The leftover copies of %1 %2 in %3 are deleted, with any changes made to them.");
        if (!sentence.isEmpty())
            losses.append(sentence.arg(type.kind, it.key(), listed(it.value())));
    }
    return losses;
}

SyncedType Simulation::synced(const ObjectType &type) const
{
    return m_state.propagation.types->value(type.id(), {type});
}

bool Simulation::refuse(const Edit &edit, const char *code, const QString &why, const Fix &fix)
{
    if (!why.isEmpty())
        m_plan.problems.append({.code = code, .message = why, .place = {.target = edit.target}, .fix = fix});
    return !why.isEmpty();
}

} // namespace tenure::hnc
