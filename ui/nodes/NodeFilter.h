#pragma once

#include "NodeRow.h"

namespace tenure::ui {

/// What the filter field means. A node must begin a word of its own with each plain word (`free a100`),
/// and with none after a minus (`-off`). It must be in one of any places (`x1002`, `x1000c3`), and among
/// any nodes named outright or by host list.
class NodeFilter
{
public:
    NodeFilter() = default;
    NodeFilter(const QString &text, const hsm::Nodes &nodes);

    bool matches(const NodeRow &row) const;
    /// What is wrong with the named nodes; empty if nothing is.
    const QString &complaint() const { return m_complaint; }

private:
    struct Prefix {
        QString text;
        bool isWhole = false; ///< x1000c0s1 exists, so it does not stand for x1000c0s10.
    };

    QStringList m_required;
    QStringList m_excluded;
    QList<Prefix> m_places;
    std::optional<NameSet> m_named;
    QString m_complaint;
};

} // namespace tenure::ui
