#pragma once

#include "Result.h"

namespace tenure {

/// How far a store has come.
struct Availability {
    enum class State {
        Loading,
        Live,
        Stale,  ///< The value is the last one seen; the store is reconnecting.
        Failed, ///< There has never been a value; the store keeps trying.
        Forbidden,
        Absent, ///< The system is not installed, or not configured.
    };

    State state = State::Loading;
    Error error; ///< Why it is neither loading nor live, or why it is partial.
    /// The user may not list the whole collection; the value holds what they may see of it.
    bool isPartial = false;

    bool isLoading() const { return state == State::Loading; }
    bool isLive() const { return state == State::Live; }
    bool isAbsent() const { return state == State::Absent; }
    bool hasValue() const { return state == State::Live || state == State::Stale; }

    void succeed() { *this = {State::Live, {}}; }
    void fail(const Error &cause)
    {
        error = cause;
        if (cause.kind == Error::Kind::Forbidden)
            state = State::Forbidden;
        else if (cause.kind == Error::Kind::NotFound)
            state = State::Absent;
        else
            state = hasValue() ? State::Stale : State::Failed;
    }

    bool operator==(const Availability &) const = default;
};

/// What one store holds now.
template <typename T>
struct Loaded : Availability {
    T value;

    const T *operator->() const { return &value; }
};

} // namespace tenure
