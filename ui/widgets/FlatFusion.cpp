#include "FlatFusion.h"

#include "Icons.h"
#include "Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace tenure::ui {
namespace {

/// The window's colour, `share` of the way to that of text.
QColor shadeOf(const QStyleOption *option, qreal share)
{
    return blend(option->palette.color(QPalette::Window), option->palette.color(QPalette::Active, QPalette::Text),
                 share);
}

void drawRounded(QPainter *painter, const QRect &rect, const QColor &outline, const QBrush &fill, qreal radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawButtonPanel(const QStyleOption *option, QPainter *painter)
{
    const auto is = [option](QStyle::State states) { return option->state.testAnyFlags(states); };
    if (!is(QStyle::State_Enabled)) {
        drawRounded(painter, option->rect, shadeOf(option, 0.14), Qt::NoBrush, 3);
        return;
    }
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const bool standsOut = (button && button->features.testFlag(QStyleOptionButton::DefaultButton)) ||
                           (is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange));
    const qreal depth = is(QStyle::State_Sunken | QStyle::State_On) ? 0.12 : is(QStyle::State_MouseOver) ? 0.05 : 0;
    const QColor fill =
        blend(option->palette.color(QPalette::Button), option->palette.color(QPalette::ButtonText), depth);
    drawRounded(painter, option->rect, standsOut ? option->palette.color(QPalette::Highlight) : shadeOf(option, 0.26),
                fill, 3);
}

} // namespace

void FlatFusion::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                               const QWidget *widget) const
{
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(option, painter);
        return;
    }
    if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(option->rect, option->palette.color(QPalette::Base));
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion darkens the window's colour for outlines, which hides fields and check boxes on a dark palette.
    const bool isField = element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus);
    if ((isField || element == PE_IndicatorCheckBox) && isDark())
        drawRounded(painter, option->rect, shadeOf(option, 0.28), Qt::NoBrush, 2);
}

void FlatFusion::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                    const QWidget *widget) const
{
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.color(QPalette::Base));
        const QColor thumb = shadeOf(option, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.5 : 0.3);
        const int inset = gap() / 3;
        drawRounded(painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(inset, inset, -inset, -inset),
                    thumb, thumb, inset);
    } else if (tool && tool->toolButtonStyle == Qt::ToolButtonIconOnly && !tool->icon.isNull()) {
        // The arrow would overlap the icon.
        QStyleOptionToolButton plain = *tool;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox && isDark() && !option->state.testFlag(State_HasFocus))
            drawRounded(painter, option->rect.adjusted(0, 1, 0, -1), shadeOf(option, 0.28), Qt::NoBrush, 2);
    }
}

QRect FlatFusion::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                 const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    const bool isFlat = bar->orientation == Qt::Horizontal;
    const int length = isFlat ? bar->rect.width() : bar->rect.height();
    const qint64 content = std::max<qint64>(1, qint64(bar->maximum) - bar->minimum + bar->pageStep);
    const int thumb = std::min(length, std::max(4 * gap(), int(qint64(length) * bar->pageStep / content)));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb, bar->upsideDown);
    const auto span = [&](int from, int to) {
        const QRect rect =
            isFlat ? QRect(from, 0, to - from, bar->rect.height()) : QRect(0, from, bar->rect.width(), to - from);
        return visualRect(bar->direction, bar->rect, rect);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return span(0, length);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarSlider:
        return span(start, start + thumb);
    case SC_ScrollBarAddPage:
        return span(start + thumb, length);
    default:
        return {};
    }
}

QSize FlatFusion::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                   const QWidget *widget) const
{
    return QProxyStyle::sizeFromContents(type, option, size + QSize(type == CT_PushButton ? gap() : 0, 0), widget);
}

int FlatFusion::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                          QStyleHintReturn *returned) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon FlatFusion::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    if (which == SP_MessageBoxWarning)
        return toneIcon(Tone::Warning);
    if (which == SP_MessageBoxInformation || which == SP_MessageBoxQuestion)
        return toneIcon(Tone::Neutral);
    return QProxyStyle::standardIcon(which, option, widget);
}

int FlatFusion::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    return metric == PM_ScrollBarExtent ? 3 * gap() / 2 : QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace tenure::ui
