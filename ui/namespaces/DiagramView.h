#pragma once

#include "Diagram.h"

#include <QGraphicsView>

namespace tenure::ui {

/// A Diagram that scrolls and zooms.
class DiagramView : public QGraphicsView
{
    Q_OBJECT

public:
    DiagramView();

    /// Keeps the zoom and the position while the root is the same.
    void display(const NamespaceRows &rows, const NameSet &shown, const QString &root);
    const Diagram &diagram() const { return m_diagram; }
    void zoomBy(qreal steps);
    void fit() { setZoom(fittingZoom()); }

signals:
    void activated(const QString &name);

protected:
    void drawBackground(QPainter *painter, const QRectF &exposed) override { m_diagram.paint(*painter, exposed); }
    void wheelEvent(QWheelEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void setZoom(qreal zoom);
    qreal fittingZoom() const;

    Diagram m_diagram;
    QString m_root;
};

} // namespace tenure::ui
