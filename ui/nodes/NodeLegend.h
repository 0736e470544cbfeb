#pragma once

#include "NodeColoring.h"

#include <QLabel>

namespace tenure::ui {

/// Says what the map's colours and marks mean, with the number of nodes of each colour.
class NodeLegend : public QLabel
{
    Q_OBJECT

public:
    NodeLegend();

    void describe(const NodeColoring &coloring);
};

} // namespace tenure::ui
