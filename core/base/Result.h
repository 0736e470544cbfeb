#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace tenure {

/// Why something could not be done.
struct Error {
    enum class Kind {
        Invalid,  ///< The input is wrong.
        Refused,  ///< A system understood and said no; asking again will not help.
        Conflict, ///< What was reviewed is no longer what is there.
        Outdated, ///< A resourceVersion was too old; read again and retry.
        NotFound,
        Unreachable, ///< No answer, or a passing fault of the server.
        Untrusted,
        Unauthenticated,
        Forbidden,
        TimedOut,
        Cancelled,
        Failed, ///< Work was accepted and went wrong.
    };

    Error() = default;
    /// `what` names the system and the cause; `next` is the next step. Both are whole sentences.
    Error(Kind errorKind, QString what, QString next = {})
        : kind(errorKind), summary(std::move(what)), advice(std::move(next))
    {
    }

    QString text() const { return advice.isEmpty() ? summary : summary + u' ' + advice; }
    bool operator==(const Error &) const = default;

    Kind kind = Kind::Failed;
    QString summary;
    QString advice;
};

/// A value, or the Error that prevented it.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

    const Error &error() const { return std::get<1>(m_content); }
    bool failedWith(Error::Kind kind) const { return !*this && error().kind == kind; }

private:
    std::variant<T, Error> m_content;
};

struct Ok {
};

/// The Result of work that gives no value.
using Status = Result<Ok>;

template <typename T>
Status statusOf(const Result<T> &result)
{
    return result ? Status(Ok()) : Status(result.error());
}

} // namespace tenure
