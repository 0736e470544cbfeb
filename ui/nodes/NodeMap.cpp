#include "NodeMap.h"

#include "NodeDrag.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace tenure::ui {
namespace {

constexpr int smallestCell = 3;
constexpr int smallestLetteredCell = 11;
constexpr int largestCell = 64;

} // namespace

NodeMap::NodeMap(NodeModel &model) : m_model(model)
{
    setAccessibleName(Tr::tr("Node map"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setFont(scaledFont(0.85));
    connect(&model, &NodeModel::machineChanged, this, [this] {
        m_current = m_anchor = -1;
        m_gesture.reset();
        m_coloring = {};
        arrange();
    });
    connect(&model, &NodeModel::refreshed, viewport(), qOverload<>(&QWidget::update));
    connect(&model, &NodeModel::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

void NodeMap::setColoring(const NodeColoring &coloring)
{
    m_coloring = coloring;
    viewport()->update();
}

QPoint NodeMap::offset() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void NodeMap::arrange()
{
    // Always leaving room for the scroll bar keeps its coming and going from changing the layout.
    const QSize room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width(), 0);
    for (m_cell = m_chosenCell.value_or(3 * gap());; m_cell -= 1 + m_cell / 16) {
        m_layout = MachineLayout(m_model.all(), m_cell, room.width(), fontMetrics().height());
        if (m_chosenCell || m_layout.size.height() <= room.height() || m_cell <= 3 * gap() / 4)
            break;
    }
    const auto fit = [step = 2 * gap()](QScrollBar *bar, int content, int visible) {
        bar->setRange(0, std::max(0, content - visible));
        bar->setPageStep(visible);
        bar->setSingleStep(step);
    };
    fit(horizontalScrollBar(), m_layout.size.width(), room.width());
    fit(verticalScrollBar(), m_layout.size.height(), room.height());
    viewport()->update();
}

void NodeMap::zoom(int steps)
{
    const qreal middle = (verticalScrollBar()->value() + height() / 2.0) / std::max(1, m_layout.size.height());
    m_chosenCell = std::clamp(m_cell + steps * std::max(1, m_cell / 5), smallestCell, largestCell);
    arrange();
    verticalScrollBar()->setValue(qRound(middle * m_layout.size.height()) - height() / 2);
}

void NodeMap::selectAll()
{
    m_model.setSelection(QList<bool>(m_model.all().size(), true));
}

void NodeMap::scrollToNode(int node)
{
    m_current = node;
    if (node < 0)
        return;
    const QRect rect = m_layout.nodes[node].adjusted(-m_cell, -m_cell, m_cell, m_cell);
    const auto bring = [](QScrollBar *bar, int low, int high) {
        bar->setValue(std::min(std::max(bar->value(), high - bar->pageStep()), low));
    };
    bring(horizontalScrollBar(), rect.left(), rect.right());
    bring(verticalScrollBar(), rect.top(), rect.bottom());
    setAccessibleDescription(m_model.all()[node].details());
    viewport()->update();
}

void NodeMap::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.translate(-offset());
    const QRect visible = event->rect().translated(offset());
    const QColor base = palette().color(QPalette::Base);
    const QColor ink = palette().color(QPalette::Text);
    for (const MachineLayout::Box &cabinet : std::as_const(m_layout.cabinets)) {
        if (!cabinet.rect.intersects(visible))
            continue;
        painter.setPen(separatorColor());
        painter.drawRect(cabinet.rect.adjusted(0, 0, -1, -1));
        painter.setPen(ink);
        painter.drawText(cabinet.rect.adjusted(std::max(3, m_cell / 2), 3, 0, 0), cabinet.label);
    }
    painter.setPen(mutedTextColor());
    for (const MachineLayout::Box &chassis : std::as_const(m_layout.chassis)) {
        if (!chassis.label.isEmpty() && chassis.rect.intersects(visible))
            painter.drawText(chassis.rect, Qt::TextDontClip, chassis.label);
    }
    QFont letters = font();
    letters.setPixelSize(std::max(1, 3 * m_cell / 5 + 1));
    painter.setFont(letters);
    for (int node = 0; node < m_coloring.categoryOf.size(); ++node) {
        if (m_layout.nodes.at(node).intersects(visible))
            paintNode(painter, node, base, ink);
    }
    painter.setBrush(Qt::NoBrush);
    if (m_current >= 0 && hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.drawRect(m_layout.nodes[m_current].adjusted(-1, -1, 0, 0));
    }
    if (m_gesture && m_gesture->band.isValid()) {
        QColor fill = palette().color(QPalette::Highlight);
        painter.setPen(fill);
        fill.setAlpha(40);
        painter.setBrush(fill);
        painter.drawRect(m_gesture->band);
    }
}

void NodeMap::paintNode(QPainter &painter, int node, const QColor &base, const QColor &ink) const
{
    const NodeRow &row = m_model.all()[node];
    const int spacing = m_cell >= 14 ? 2 : 1;
    const bool isShown = m_model.rowOf(node) >= 0;
    const NodeColoring::Category &category = m_coloring.categories[m_coloring.categoryOf[node]];
    const QColor color = isShown ? category.color : blend(base, category.color, 0.18);
    QRect rect = m_layout.nodes[node].adjusted(0, 0, -spacing, -spacing);
    if (m_model.selection()[node]) {
        painter.fillRect(rect, ink);
        rect.adjust(spacing, spacing, -spacing, -spacing);
    }
    // Pale and framed, a selected free node would pass for an empty slot.
    const bool isDeepened = m_model.selection()[node] && category.letter.isEmpty();
    painter.fillRect(rect, isDeepened ? blend(color, ink, 0.3) : color);
    if (row.node->isEmptySlot()) {
        painter.fillRect(rect.adjusted(1, 1, -1, -1), base);
        return;
    }
    const QColor mark = category.markColor();
    if (!isShown)
        return;
    if (!row.node->isHealthy()) {
        painter.setPen(mark);
        painter.drawLine(rect.bottomLeft(), rect.topRight());
    } else if (row.node->isOff() && !row.isEdited()) {
        painter.fillRect(rect.left() + rect.width() / 4, rect.center().y(), (rect.width() + 1) / 2, spacing, mark);
    } else if (!row.isEdited() && m_cell >= smallestLetteredCell && !category.letter.isEmpty()) {
        painter.setPen(blend(color, mark, 0.7));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, category.letter);
    }
    if (row.isEdited()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark);
        painter.drawEllipse(QRectF(rect).center(), m_cell / 6.0, m_cell / 6.0);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

bool NodeMap::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const int node = m_layout.nodeAt(help->pos() + offset()); node >= 0)
        QToolTip::showText(help->globalPos(), plainTip(m_model.all()[node].details()), viewport(), rectOf(node));
    else
        QToolTip::hideText();
    return true;
}

void NodeMap::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void NodeMap::focusInEvent(QFocusEvent *event)
{
    // The ring around the current node is what shows the focus.
    if (m_current < 0 && m_model.rowCount() > 0 && event->reason() != Qt::MouseFocusReason)
        scrollToNode(m_model.nodeAt(0));
    QAbstractScrollArea::focusInEvent(event);
}

void NodeMap::pick(int node, Qt::KeyboardModifiers modifiers)
{
    QList<bool> selected = m_model.selection();
    if (!modifiers.testFlag(Qt::ControlModifier))
        selected.fill(false);
    if (node >= 0 && m_anchor >= 0 && modifiers.testFlag(Qt::ShiftModifier)) {
        selectWithin(m_layout.nodes[m_anchor] | m_layout.nodes[node], selected);
    } else {
        if (node >= 0)
            selected[node] = !selected[node];
        m_anchor = node;
        m_model.setSelection(selected);
    }
    scrollToNode(node);
    emit currentChanged(node);
}

void NodeMap::selectWithin(const QRect &area, QList<bool> selected)
{
    for (int node = 0; node < selected.size(); ++node)
        selected[node] = selected.at(node) || m_layout.nodes.at(node).intersects(area);
    m_model.setSelection(selected);
}

void NodeMap::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->pos() + offset();
    const int node = m_layout.nodeAt(point);
    if (event->button() == Qt::LeftButton) {
        const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        m_gesture = {point, node, adds ? m_model.selection() : QList<bool>(m_model.all().size(), false), {}};
    } else if (node >= 0 && !m_model.selection()[node]) {
        pick(node, {});
    }
}

void NodeMap::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = event->pos() + offset();
    if (!m_gesture)
        return;
    if (!m_gesture->band.isValid()) {
        if ((point - m_gesture->origin).manhattanLength() < QApplication::startDragDistance())
            return;
        if (m_gesture->node >= 0 && m_model.selection()[m_gesture->node] && !event->modifiers()) {
            m_gesture.reset();
            dragNodes(this, m_model.selectedXnames());
            return;
        }
    }
    m_gesture->band = QRect::span(m_gesture->origin, point);
    selectWithin(m_gesture->band, m_gesture->kept);
    viewport()->update();
}

void NodeMap::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto gesture = std::exchange(m_gesture, std::nullopt); gesture && !gesture->band.isValid())
        pick(gesture->node, event->modifiers());
    viewport()->update();
}

void NodeMap::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::clamp(event->angleDelta().y(), -1, 1));
    else
        QAbstractScrollArea::wheelEvent(event);
}

int NodeMap::destinationOf(int key) const
{
    static const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_model.rowCount() == 0)
        return -1;
    if (key == Qt::Key_Home || (directions.contains(key) && m_current < 0))
        return m_model.nodeAt(0);
    if (key == Qt::Key_End)
        return m_model.nodeAt(m_model.rowCount() - 1);
    const auto isShown = [this](int node) { return m_model.rowOf(node) >= 0; };
    return directions.contains(key) ? m_layout.neighbour(m_current, directions[key], isShown) : -1;
}

void NodeMap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const int next = destinationOf(key); next >= 0) {
        if (m_anchor < 0)
            m_anchor = m_current;
        if (event->modifiers() == Qt::ControlModifier)
            scrollToNode(next);
        else
            pick(next, event->modifiers());
    } else if (key == Qt::Key_Space) {
        pick(m_current, Qt::ControlModifier);
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1);
        scrollToNode(m_current);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace tenure::ui
