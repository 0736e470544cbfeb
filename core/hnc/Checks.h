#pragma once

#include "State.h"
#include "base/Problem.h"

namespace tenure::hnc {

/// What HNC's conditions and failed anchors mean, each where its cause is, with a repair.
Problems examine(const State &state);

/// A namespace's conditions as problems. Unlike examine(), it also tells of being halted by an ancestor.
Problems conditionsOf(const State &state, const Forest::Node &node);
Problem problemOf(const FailedAnchor &anchor);

/// Makes an orphan's parent again, empty.
Fix recreateParent(const Forest::Node &orphan);

// Each gives a sentence, or nothing if HNC would go along.

QString whyNotName(const State &state, const QString &name);
/// Why the namespace can neither change nor have a new child.
QString whyNotManaged(const Forest &forest, const QString &name);
/// Why the namespace can go nowhere else.
QString whyFixed(const Forest &forest, const QString &name);
/// An empty `parent` stands for the root.
QString whyNotMove(const Forest &forest, const QString &name, const QString &parent);
/// Why the namespace's HierarchyConfiguration cannot change.
QString whyLocked(const Forest &forest, const QString &name);

} // namespace tenure::hnc
