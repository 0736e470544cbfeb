#include "MeterDelegate.h"

#include "ui/widgets/Theme.h"

#include <QPainter>

namespace tenure::ui {

void MeterDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto meter = index.data(meterRole).value<Meter>();
    if (meter.max < 0 && meter.guaranteed <= 0) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem above = option;
    above.decorationAlignment = Qt::AlignLeft | Qt::AlignTop;
    above.font = scaledFont(0.9);
    above.displayAlignment = Qt::AlignLeft | Qt::AlignTop;
    QStyledItemDelegate::paint(painter, above, index);

    const qreal whole = qreal(std::max({meter.max, meter.guaranteed, meter.used}));
    const qreal thickness = gap() / 2.0;
    const QRectF track(option.rect.left() + 3, option.rect.bottom() - 2 * thickness, option.rect.width() - 3 - gap(),
                       thickness);
    const auto upTo = [&](qint64 amount) {
        return QRectF(track.topLeft(), QSizeF(whole > 0 ? track.width() * qreal(amount) / whole : 0, thickness));
    };
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
    const QColor paper = option.palette.color(isSelected ? QPalette::Highlight : QPalette::Base);
    const bool isFull = meter.max >= 0 && meter.used >= meter.max;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    const auto fill = [&](const QRectF &area, const QColor &color) {
        painter->setBrush(color);
        painter->drawRoundedRect(area, thickness / 2, thickness / 2);
    };
    fill(track, blend(paper, ink, isSelected ? 0.3 : 0.14));
    fill(upTo(meter.used), isSelected ? ink : toneColor(isFull ? Tone::Warning : Tone::Busy));
    if (meter.guaranteed > 0)
        painter->fillRect(QRectF(upTo(meter.guaranteed).right() - 1, track.top() - 2, 2, thickness + 4), ink);
    painter->restore();
}

QSize MeterDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 3 * gap() / 2};
}

} // namespace tenure::ui
