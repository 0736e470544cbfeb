#pragma once

#include "NamespaceRow.h"
#include "base/Result.h"

class QPainter;

namespace tenure::ui {

/// A subtree as boxes and lines, from left to right.
class Diagram
{
public:
    Diagram() = default;
    Diagram(const NamespaceRows &rows, const NameSet &shown, const QString &root);

    QRectF bounds() const { return m_bounds; }
    /// The name of the row whose box is there, or nothing.
    QString nameAt(const QPointF &point) const;
    void paint(QPainter &painter, const QRectF &exposed) const;
    /// Writes a PNG if the path ends so, and else an SVG.
    Status save(const QString &path) const;

private:
    struct Box {
        NamespaceRow row;
        qsizetype parent = -1;
        int depth = 0;
        QRectF rect;
    };

    void place(const NamespaceRows &rows, const NameSet &shown, const QString &name, qsizetype parent, qreal &nextLeaf);
    static void paintBox(QPainter &painter, const Box &box);

    QList<Box> m_boxes;
    QRectF m_bounds;
};

} // namespace tenure::ui
