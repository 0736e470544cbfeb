#include "DiagramView.h"

#include "base/Assign.h"
#include "base/Tr.h"

#include <QWheelEvent>

namespace tenure::ui {

DiagramView::DiagramView()
{
    setScene(new QGraphicsScene(this));
    setAccessibleName(Tr::tr("Subtree diagram"));
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
}

void DiagramView::display(const NamespaceRows &rows, const NameSet &shown, const QString &root)
{
    m_diagram = Diagram(rows, shown, root);
    setSceneRect(m_diagram.bounds());
    if (assignIfDifferent(m_root, root)) {
        // Smaller than this, the names cannot be read.
        setZoom(std::max(0.7, fittingZoom()));
        centerOn(0, 0);
    }
    viewport()->update();
}

void DiagramView::zoomBy(qreal steps)
{
    setZoom(transform().m11() * std::pow(1.25, steps));
}

void DiagramView::setZoom(qreal zoom)
{
    const qreal scale = std::clamp(zoom, 0.02, 4.0);
    setTransform(QTransform::fromScale(scale, scale));
}

qreal DiagramView::fittingZoom() const
{
    const QSizeF room = maximumViewportSize() - QSize(2, 2);
    const QRectF bounds = m_diagram.bounds();
    return bounds.isEmpty() ? 1 : std::min({1.0, room.width() / bounds.width(), room.height() / bounds.height()});
}

void DiagramView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(event->angleDelta().y() / qreal(QWheelEvent::DefaultDeltasPerStep));
    else
        QGraphicsView::wheelEvent(event);
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const QString name = m_diagram.nameAt(mapToScene(event->pos())); !name.isEmpty())
        emit activated(name);
}

} // namespace tenure::ui
