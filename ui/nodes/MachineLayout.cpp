#include "MachineLayout.h"

namespace tenure::ui {
namespace {

constexpr int slotsPerRow = 8;
constexpr int chassisPerRow = 2;

/// The end of the run of rows from `first`, up to `end`, that agree in `key`.
int endOfRun(const QList<NodeRow> &rows, int first, int end, int Xname::*key)
{
    int last = first;
    while (last < end && rows[last].node->place.*key == rows[first].node->place.*key)
        ++last;
    return last;
}

/// Places one chassis's nodes from `origin`, and returns the room that they take.
QRect placeChassis(const QList<NodeRow> &rows, int first, int end, QPoint origin, int cell, QList<QRect> &nodes)
{
    QRect bounds;
    int top = origin.y();
    for (int slot = 0; first < end; ++slot) {
        if (slot > 0 && slot % slotsPerRow == 0)
            top = bounds.bottom() + 1 + cell / 4;
        const int slotEnd = endOfRun(rows, first, end, &Xname::slot);
        for (int position = 0; first < slotEnd; ++first, ++position) {
            nodes[first] = {origin.x() + slot % slotsPerRow * cell, top + position * cell, cell, cell};
            bounds |= nodes[first];
        }
    }
    return bounds;
}

} // namespace

MachineLayout::MachineLayout(const QList<NodeRow> &rows, int cell, int width, int line) : nodes(rows.size())
{
    const int pad = std::max(3, cell / 2);
    const int margin = line / 2 + 2;
    const int chassisLine = cell * 3 >= line * 2 ? line : 0;
    QPoint next(margin, margin);
    for (int first = 0; first < rows.size();) {
        const int end = endOfRun(rows, first, int(rows.size()), &Xname::cabinet);
        const qsizetype firstChassis = chassis.size();
        QRect bounds(0, 0, 3 * line, line + pad);
        for (int at = first, count = 0, top = 0; at < end; ++count) {
            if (count % chassisPerRow == 0)
                top = bounds.bottom() + 1 + (chassisLine > 0 || count == 0 ? 0 : pad);
            const QPoint origin(pad + count % chassisPerRow * (slotsPerRow * cell + pad), top + chassisLine);
            const int chassisEnd = endOfRun(rows, at, end, &Xname::chassis);
            const QRect room = placeChassis(rows, at, chassisEnd, origin, cell, nodes).adjusted(0, -chassisLine, 0, 0);
            chassis.append({room, chassisLine > 0 ? u'c' + QString::number(rows[at].node->place.chassis) : QString()});
            bounds |= room;
            at = chassisEnd;
        }
        bounds.adjust(0, 0, pad, pad);

        if (next.x() > margin && next.x() + bounds.width() + margin > width)
            next = {margin, size.height()};
        for (int node = first; node < end; ++node)
            nodes[node].translate(next);
        for (qsizetype i = firstChassis; i < chassis.size(); ++i)
            chassis[i].rect.translate(next);
        cabinets.append({bounds.translated(next), u'x' + QString::number(rows[first].node->place.cabinet)});
        size = size.expandedTo({next.x() + bounds.width() + margin, next.y() + bounds.height() + margin});
        next.rx() += bounds.width() + margin;
        first = end;
    }
}

int MachineLayout::nodeAt(const QPoint &point) const
{
    const auto found = std::ranges::find_if(nodes, [&point](const QRect &rect) { return rect.contains(point); });
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

int MachineLayout::neighbour(int from, const QPoint &direction, const std::function<bool(int)> &accepts) const
{
    int best = from;
    int bestCost = std::numeric_limits<int>::max();
    for (int node = 0; node < nodes.size(); ++node) {
        const QPoint offset = nodes[node].topLeft() - nodes[from].topLeft();
        const int ahead = QPoint::dotProduct(offset, direction);
        const int cost = ahead + 8 * (offset - direction * ahead).manhattanLength();
        if (ahead > 0 && cost < bestCost && accepts(node)) {
            best = node;
            bestCost = cost;
        }
    }
    return best;
}

} // namespace tenure::ui
