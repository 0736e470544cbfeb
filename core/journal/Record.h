#pragma once

#include "change/Runner.h"

#include <QDateTime>
#include <QJsonArray>

namespace tenure::journal {

/// What the journal lists of one change.
struct Entry {
    enum class State {
        Running, ///< As written; its process may have died since.
        Verified,
        Refused,
        Unfinished,
        Continued,   ///< It was unfinished, and a later change took it up.
        RolledBack,  ///< It was unfinished, and a later change reversed it.
        Unconfirmed, ///< It was written, but a system could not be asked whether it took effect.
    };

    /// The stable word for the state, as the journal and JSON have it.
    QString stateName() const;
    /// The same for people.
    QString stateText() const;
    bool isOpen() const { return state == State::Running || state == State::Unfinished; }
    bool canBeUndone() const
    {
        return state == State::Verified || state == State::Unconfirmed || state == State::Unfinished ||
               state == State::Continued;
    }
    bool operator==(const Entry &) const = default;

    qint64 id = 0;
    QString run;           ///< Names its Marker, which it shares with a change that it continues or rolls back.
    QString marks;         ///< Run::id.
    bool isMarked = false; ///< Whether it has a Marker on the cluster.
    QString context;
    QString who;
    QString summary;
    QDateTime started;
    State state = State::Running;
    QString error;
    bool isResumable = true; ///< Run::isResumable().
    QList<Target> targets;
};

/// One change in full.
struct Record : Entry {
    QList<Edit> edits;
    QList<change::Progress> steps;
    QJsonObject memory;

    QList<change::Step> plainSteps() const;
};

QStringList stateNames();

// The stored forms. They are part of the journal's format.
QJsonArray toJson(const QList<Edit> &edits);
QList<Edit> editsFrom(const QJsonValue &json);
QJsonObject toJson(const change::Step &step);
change::Step stepFrom(const QJsonValue &json);

/// The same targets, each from null to null.
QList<Edit> withoutValues(const QList<Edit> &edits);
/// The edits that take these back.
QList<Edit> reversed(QList<Edit> edits);

} // namespace tenure::journal
