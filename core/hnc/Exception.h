#pragma once

#include "Selector.h"
#include "base/Json.h"

namespace tenure::hnc {

/// The `propagate.hnc.x-k8s.io/` annotations of a source object, which narrow where it is copied.
class Exception
{
public:
    enum class Kind { Everywhere, Nowhere, Subtrees, Labels };

    Exception() = default;
    /// `value` maps the annotations' names, without their prefix, to their texts.
    explicit Exception(const QJsonValue &value) : m_value(value.toObject()) {}
    static Exception read(JsonView annotations);
    /// `text` is a list such as "a, !b" for Subtrees, and a selector for Labels.
    static Exception of(Kind kind, const QString &text = {});

    const QJsonObject &value() const { return m_value; }
    QJsonObject annotations() const;
    Kind kind() const;
    QString text() const;
    /// For one line: "Everywhere", "Subtrees: a, !b".
    QString summary() const;

    /// Why HNC would refuse it, if it would.
    Status check() const;
    /// Selects the namespaces that may get a copy. Nothing if none may.
    std::optional<Selector> selector() const;
    /// The same, but for these subtrees.
    [[nodiscard]] Exception excluding(const QStringList &namespaces) const;

    bool operator==(const Exception &) const = default;

private:
    Result<Selector> parse() const;

    QJsonObject m_value;
};

} // namespace tenure::hnc
