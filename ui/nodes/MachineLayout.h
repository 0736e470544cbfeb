#pragma once

#include "NodeRow.h"

#include <QRect>

namespace tenure::ui {

/// Where the map draws things: cabinets in rows, chassis in pairs, a column of nodes for each slot.
struct MachineLayout {
    struct Box {
        QRect rect;
        QString label;
    };

    MachineLayout() = default;
    /// `cell` is a node's pitch, `width` the room for a row of cabinets, and `line` the height of a label.
    MachineLayout(const QList<NodeRow> &rows, int cell, int width, int line);

    /// -1 if no node is there.
    int nodeAt(const QPoint &point) const;
    /// The nearest node in a direction among those that `accepts`; `from` if there is none.
    int neighbour(int from, const QPoint &direction, const std::function<bool(int)> &accepts) const;

    QList<QRect> nodes;
    QList<Box> cabinets;
    QList<Box> chassis; ///< Without labels when cells are too small.
    QSize size;
};

} // namespace tenure::ui
