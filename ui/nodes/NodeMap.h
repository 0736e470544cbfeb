#pragma once

#include "MachineLayout.h"
#include "NodeColoring.h"
#include "NodeModel.h"

#include <QAbstractScrollArea>

namespace tenure::ui {

/// The machine as it stands on the floor. Nodes that the filter hides are faded.
///
/// Click, or draw a rubber band, to select; Ctrl adds, Shift extends. Arrows, Home and End move, Space toggles, and
/// Ctrl+wheel, + and - zoom. A selection can be dragged.
class NodeMap : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit NodeMap(NodeModel &model);

    void setColoring(const NodeColoring &coloring);
    void zoom(int steps);
    void scrollToNode(int node);
    /// In the viewport's coordinates.
    QRect rectOf(int node) const { return m_layout.nodes[node].translated(-offset()); }

public slots:
    void selectAll();

signals:
    /// The user clicked the node, or moved to it.
    void currentChanged(int node);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What the mouse began when its button went down.
    struct Gesture {
        QPoint origin;
        int node = -1;
        QList<bool> kept; ///< The selection that a rubber band adds to.
        QRect band;
    };

    QPoint offset() const;
    void arrange();
    void paintNode(QPainter &painter, int node, const QColor &base, const QColor &ink) const;
    /// The node that a key moves to, or -1.
    int destinationOf(int key) const;
    void pick(int node, Qt::KeyboardModifiers modifiers);
    void selectWithin(const QRect &area, QList<bool> selected);

    NodeModel &m_model;
    MachineLayout m_layout;
    NodeColoring m_coloring;
    std::optional<int> m_chosenCell; ///< Until the user zooms, the map picks a size that fits.
    int m_cell = 0;
    int m_current = -1;
    int m_anchor = -1;
    std::optional<Gesture> m_gesture;
};

} // namespace tenure::ui
