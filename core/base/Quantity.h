#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace tenure {

/// A Kubernetes quantity such as "500m", "1.5Gi" or "2e3". Exact to a billionth; compares by amount.
class Quantity
{
public:
    /// Takes what the API server takes. Finer fractions round up, and amounts stop at 2^63 - 1.
    static std::optional<Quantity> parse(QStringView text);

    /// Rounded up, as Kubernetes does, and at most 2^63 - 1.
    qint64 units() const;
    qint64 thousandths() const;
    bool isNegative() const { return m_units < 0; }

    std::strong_ordering operator<=>(const Quantity &) const = default;

private:
    qint64 m_units = 0; ///< Rounded down.
    int m_billionths = 0;
};

} // namespace tenure
