#include "Diagram.h"

#include "base/Tr.h"

#include <QApplication>
#include <QPainter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace tenure::ui {
namespace {

qreal linkLength()
{
    return 4.0 * gap();
}

QString captionOf(const NamespaceRow &row)
{
    return row.status.isEmpty() ? row.kindText() : row.kindText() + " · " + row.status;
}

QFont captionFont()
{
    return scaledFont(0.85);
}

} // namespace

Diagram::Diagram(const NamespaceRows &rows, const NameSet &shown, const QString &root)
{
    if (root.isEmpty() || !shown.contains(root))
        return;
    const qreal margin = 2.0 * gap();
    qreal nextLeaf = margin;
    place(rows, shown, root, -1, nextLeaf);

    const QFontMetricsF names(QApplication::font());
    const QFontMetricsF captions(captionFont());
    QList<qreal> widths;
    for (const Box &box : std::as_const(m_boxes)) {
        widths.resize(std::max(widths.size(), qsizetype(box.depth) + 1));
        const qreal text =
            std::max(names.horizontalAdvance(box.row.title()), captions.horizontalAdvance(captionOf(box.row)));
        widths[box.depth] = std::max(widths.at(box.depth), std::ceil(text) + 3 * gap());
    }
    for (Box &box : m_boxes) {
        box.rect.moveLeft(box.parent < 0 ? margin : m_boxes.at(box.parent).rect.right() + linkLength());
        box.rect.setWidth(widths.at(box.depth));
        m_bounds |= box.rect.adjusted(-margin, -margin, margin, margin);
    }
}

// Leaves take the next free line, and a parent is level with its first child, so that the root is in sight.
void Diagram::place(const NamespaceRows &rows, const NameSet &shown, const QString &name, qsizetype parent,
                    qreal &nextLeaf)
{
    const qsizetype self = m_boxes.size();
    const NamespaceRow row = rows[name];
    m_boxes.append({row, parent, parent < 0 ? 0 : m_boxes.at(parent).depth + 1, QRectF(0, nextLeaf, 0, 5 * gap())});
    const QStringList children = row.childrenAmong(shown);
    if (children.isEmpty())
        nextLeaf += 6 * gap();
    for (const QString &child : children)
        place(rows, shown, child, self, nextLeaf);
}

QString Diagram::nameAt(const QPointF &point) const
{
    const auto found = std::ranges::find_if(m_boxes, [&point](const Box &box) { return box.rect.contains(point); });
    return found == m_boxes.end() ? QString() : found->row.name;
}

void Diagram::paint(QPainter &painter, const QRectF &exposed) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(exposed, QApplication::palette().base());
    QHash<qsizetype, qreal> trunkEnds;
    for (const Box &box : m_boxes) {
        if (box.parent >= 0) {
            const QRectF from = m_boxes[box.parent].rect;
            const qreal trunk = from.right() + linkLength() / 2;
            const qreal level = box.rect.center().y();
            const QPointF start =
                trunkEnds.contains(box.parent) ? QPointF(trunk, trunkEnds[box.parent]) : QPointF(from.right(), level);
            trunkEnds[box.parent] = level;
            if (level >= exposed.top() - 1 && start.y() <= exposed.bottom() + 1) {
                painter.setPen(mutedTextColor());
                painter.drawPolyline(QPolygonF({start, {trunk, level}, {box.rect.left(), level}}));
            }
        }
        if (exposed.intersects(box.rect.adjusted(-1, -1, 1, 1)))
            paintBox(painter, box);
    }
}

void Diagram::paintBox(QPainter &painter, const Box &box)
{
    const NamespaceRow &row = box.row;
    const QPalette palette = QApplication::palette();
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = row.tenant.isEmpty() ? mutedTextColor() : tenantColor(row.tenant);
    const bool isDashed = row.kind == NamespaceRow::Kind::FailedAnchor;
    painter.setPen(
        QPen(row.status.isEmpty() ? accent : toneColor(row.tone), 1, isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(blend(base, accent, row.kind == NamespaceRow::Kind::Tenant ? 0.22 : 0.07));
    painter.drawRoundedRect(box.rect, gap() / 2.0, gap() / 2.0);

    const QPointF baseline = box.rect.topLeft() + QPointF(1.25 * gap(), 2.2 * gap());
    painter.setFont(QApplication::font());
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(baseline, row.title());
    painter.setFont(captionFont());
    painter.setPen(row.status.isEmpty() ? mutedTextColor() : toneColor(row.tone));
    painter.drawText(baseline + QPointF(0, 1.85 * gap()), captionOf(row));
}

Status Diagram::save(const QString &path) const
{
    constexpr qreal longestSide = 32'000;
    const bool isPng = path.endsWith(".png", Qt::CaseInsensitive);
    const qreal scale = std::min(2.0, longestSide / std::max(m_bounds.width(), m_bounds.height()));
    if (isPng && scale < 1) {
        return Error(Error::Kind::Invalid, Tr::tr("This subtree is too large for a PNG."),
                     Tr::tr("Export it as SVG, or select a smaller one."));
    }
    QSaveFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly);
    if (isWritten && isPng) {
        QImage image((m_bounds.size() * scale).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(scale);
        QPainter painter(&image);
        paint(painter, m_bounds);
        isWritten = painter.end() && image.save(&file, "PNG");
    } else if (isWritten) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(qRound(QFontMetricsF(QApplication::font()).fontDpi()));
        svg.setSize(m_bounds.size().toSize());
        svg.setViewBox(m_bounds);
        svg.setTitle(m_boxes.value(0).row.title());
        QPainter painter(&svg);
        paint(painter, m_bounds);
    }
    if (!isWritten || !file.commit())
        return Error(Error::Kind::Failed, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()),
                     Tr::tr("Choose another place."));
    return Ok();
}

} // namespace tenure::ui
