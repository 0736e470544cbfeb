#pragma once

#include "NodeRow.h"

#include <QColor>

namespace tenure::ui {

/// Sorts the nodes into categories, each with a colour, for the map and its legend.
struct NodeColoring {
    enum class By { Tenant, State, Hardware };

    struct Category {
        QString label;
        QColor color;
        int count = 0;
    };

    NodeColoring() = default;
    NodeColoring(const QList<NodeRow> &rows, By by);

    QList<Category> categories;
    QList<int> categoryOf; ///< For each node.
};

} // namespace tenure::ui
