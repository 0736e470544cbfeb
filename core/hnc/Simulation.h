#pragma once

#include "Inheritance.h"
#include "Planner.h"

namespace tenure::hnc {

/// Plays edits on a copy of the state, one after another, and notes the steps and problems of each.
class Simulation
{
public:
    /// What it looked for in the findings.
    struct Inquiry {
        QStringList contents;
        QList<Object::Query> copies;
    };

    Simulation(State state, Findings findings) : m_state(std::move(state)), m_findings(std::move(findings)) {}

    void play(const Edit &edit);

    const change::Plan &plan() const { return m_plan; }
    const Inquiry &inquiry() const { return m_inquiry; }

private:
    /// How the copies of one type change.
    struct Shift {
        ObjectType type;
        Spread gained;
        Spread lost;
    };

    // The edits of the tree, in SimulationOfTree.cpp.
    void create(const Edit &edit);
    void move(const Edit &edit);
    void setCascading(const Edit &edit);
    void repairAnchor(const Edit &edit);
    void destroy(const Edit &edit);
    void destroySubtree(const QString &name);
    /// Adds to the shifts the copies that a repaired orphan holds from its former ancestors. Returns the losses.
    QStringList dropStaleCopies(const QString &orphan, QList<Shift> &shifts);

    void setMode(const Edit &edit);
    void startPropagating(const Edit &edit, const ObjectType &type, const QString &from);
    void stopPropagating(const Edit &edit, const ObjectType &type, const QString &from);
    void setException(const Edit &edit);

    /// Makes the edit, and tells how the copies of these types change. Clashes become problems.
    QList<Shift> apply(const Edit &edit, const QList<ObjectType> &types);
    void reportClashes(const Edit &edit, const ObjectType &type, const Spread &clashes);
    /// Appends the steps that write an edit: after a check for clashes if `guarded`, with the shifts as the
    /// first one's diffs, and before steps that see the shifts happen.
    void append(const Edit &edit, QList<change::Step> steps, const QList<Shift> &shifts, bool guarded);
    /// The copies that are there now, where HNC is at work. Empty, for the time being, if the findings lack them.
    Spread findCopies(const ObjectType &type, const QString &ns);
    /// What deleting these copies destroys for good. Managed ones equal their source, if that is there.
    QStringList lossesOf(const ObjectType &type, const Spread &copies, bool areManaged) const;
    SyncedType synced(const ObjectType &type) const;
    /// Reports `why` as an error, unless it is empty. Returns whether it did.
    bool refuse(const Edit &edit, const char *code, const QString &why, const Fix &fix = {});

    State m_state;
    Findings m_findings;
    change::Plan m_plan;
    Inquiry m_inquiry;
};

} // namespace tenure::hnc
