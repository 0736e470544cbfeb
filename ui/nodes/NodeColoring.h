#pragma once

#include "NodeRow.h"

#include <QColor>

namespace tenure::ui {

/// Sorts the nodes into categories, each with a colour and a letter, for the map and its legend.
struct NodeColoring {
    enum class By { Tenant, State, Hardware };

    struct Category {
        /// For what is drawn on its colour.
        QColor markColor() const { return qGray(color.rgb()) > 130 ? Qt::black : Qt::white; }

        QString label;
        QColor color;
        QString letter; ///< Says the same as the colour. The ordinary categories, such as free nodes, have none.
        int count = 0;
    };

    NodeColoring() = default;
    NodeColoring(const QList<NodeRow> &rows, By by);

    QList<Category> categories;
    QList<int> categoryOf; ///< For each node.
};

} // namespace tenure::ui
