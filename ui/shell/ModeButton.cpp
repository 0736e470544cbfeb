#include "ModeButton.h"

#include "base/Tr.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QPainter>

namespace tenure::ui {

ModeButton::ModeButton(QAction *action)
{
    setDefaultAction(action);
    setAccessibleName(action->iconText());
    setFont(scaledFont(0.92));
    setAutoRaise(true);
    connect(action, &QAction::visibleChanged, this, [this, action] { setVisible(action->isVisible()); });
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void ModeButton::setEdited(bool edited)
{
    m_edited = edited;
    setAccessibleDescription(edited ? Tr::tr("Has edits") : QString());
    update();
}

QSize ModeButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 2 * gap(), 15 * gap() / 2};
}

void ModeButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor window = palette().color(QPalette::Window);
    const QColor accent = palette().color(QPalette::Highlight);
    if (isChecked()) {
        painter.fillRect(rect(), blend(window, accent, 0.16));
        painter.fillRect(0, 0, 3, height(), accent);
    } else if (underMouse()) {
        painter.fillRect(rect(), blend(window, palette().color(QPalette::WindowText), 0.07));
    }
    const QRect iconRect((width() - 3 * gap()) / 2, gap(), 3 * gap(), 3 * gap());
    icon().paint(&painter, iconRect);
    painter.drawText(rect().adjusted(0, iconRect.bottom() + gap() / 2, 0, 0), Qt::AlignHCenter, text());
    if (hasFocus()) {
        painter.setPen(accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    if (m_edited) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toneColor(Tone::Edited));
        painter.drawEllipse(iconRect.right() + gap() / 3, iconRect.top(), gap(), gap());
    }
}

} // namespace tenure::ui
