#pragma once

#include "site/Draft.h"

namespace tenure::ui {

/// What the other systems, and the draft, say of a node.
struct NodeStanding {
    bool operator==(const NodeStanding &) const = default;

    hsm::Hardware hardware;
    QString liveTenant;
    QString tenant; ///< Once the draft is applied.
    QString slurmCluster;
    QList<hsm::GroupId> groups;
    QString obstacle; ///< Why no tenant can have it.
    bool isFree = false;
    bool isOwnerKnown = true; ///< Whether all tenants and Slurm clusters can be seen.
    QString words;            ///< What the filter searches: lower case, each word after a blank.
};

/// All that the table and the map show of one node.
struct NodeRow {
    enum Column {
        Name,
        Nid,
        Tenant,
        Role,
        State,
        Flag,
        Architecture,
        Processors,
        Memory,
        Accelerators,
        Groups,
        ColumnCount
    };

    static QString heading(int column);
    QString text(int column) const;
    /// Orders rows by a column, numbers as numbers.
    bool isBefore(const NodeRow &other, int column) const;
    /// Several lines, for a tooltip.
    QString details() const;
    bool isEdited() const { return standing->tenant != standing->liveTenant; }

    std::shared_ptr<const hsm::Node> node;        ///< Points into HSM's list, and keeps that alive.
    std::shared_ptr<const NodeStanding> standing; ///< Neighbours that look alike share one.
};

/// In the order of the machine. Safe on any thread.
QList<NodeRow> nodeRows(const site::Snapshot &snapshot, const QHash<QString, QString> &draftedOwners);

} // namespace tenure::ui
