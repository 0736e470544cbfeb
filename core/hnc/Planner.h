#pragma once

#include "Contents.h"
#include "State.h"
#include "change/Plan.h"

namespace tenure::hnc {

/// What a plan must know that no store follows.
struct Findings {
    /// A type's id and a namespace, which is empty for the whole cluster.
    using Where = std::pair<QString, QString>;

    QMap<QString, Contents> contents;        ///< By namespace.
    std::map<Where, Result<Objects>> copies; ///< As they are now, managed or not.
};

/// Lists what plan() would like to know about these edits.
Task<Findings> survey(kube::Client &client, State state, QList<Edit> edits);

/// The steps for edits of HNC's targets, each checked against the state that those before it leave. An edit
/// that `state` already shows is only verified. With empty findings, the plan serves for its problems alone.
change::Plan plan(const State &state, const QList<Edit> &edits, const Findings &findings);

/// An edit in a few words, for a plan's summary: "move a under b".
QString describe(const Edit &edit);

} // namespace tenure::hnc
