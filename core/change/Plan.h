#pragma once

#include "base/Problem.h"

#include <QJsonObject>

namespace tenure::change {

/// A text as it is and as it will be.
struct Diff {
    QString title;
    QString before;
    QString after;

    bool operator==(const Diff &) const = default;
};

/// One thing to do or to wait for. Plain data: the Handler registered for `kind` gives it meaning.
struct Step {
    QString kind; ///< Such as "tapms.update".
    /// All that the handler needs, with the reviewed values as preconditions. Versions, uids and pods
    /// are read when the step runs.
    QJsonObject arguments;
    QString sentence; ///< Imperative, for one line: "Update Tenant vcluster-blue".
    QString reason;   ///< Why, or what to expect; may be empty.
    QList<Diff> diffs;
    QStringList losses; ///< Data destroyed, jobs ended and nodes powered off, a sentence each.
    /// Run in order if this step fails. A time-out, a lost connection or Cancel runs none of them.
    QList<Step> onFailure;

    bool operator==(const Step &other) const;
};

/// "If this fails: ...", listing the step's `onFailure`.
QString recoveryText(const Step &step);

/// Everything that a draft will cause, in order. Review shows it and the Runner runs it, unchanged.
struct Plan {
    QString summary;
    QList<Step> steps;
    Problems problems;         ///< An error blocks the plan.
    QStringList confirmations; ///< Names to type before applying, for what cannot come back.
    QStringList followUps;     ///< What is left to the administrator afterwards.

    QList<Edit> edits; ///< What it was made from.

    QStringList losses() const;
    QJsonObject toJson() const;
    bool operator==(const Plan &) const = default;
};

} // namespace tenure::change
