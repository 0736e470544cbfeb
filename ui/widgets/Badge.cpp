#include "Badge.h"

#include "Icons.h"
#include "Labels.h"

#include <QPainter>

namespace tenure::ui {

Badge::Badge()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::setStatus(Tone tone, const QString &word, const QString &explanation)
{
    m_tone = tone;
    setText(word);
    setToolTip(plainTip(explanation));
    update();
}

QSize Badge::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 9 * gap() / 2, 3 * gap() - 2};
}

void Badge::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneBackground(m_tone));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    toneIcon(m_tone).paint(&painter, QRect(gap() / 2, height() / 2 - gap(), 2 * gap(), 2 * gap()));
    painter.setPen(toneColor(m_tone));
    painter.drawText(rect().adjusted(3 * gap(), 0, 0, 0), Qt::AlignVCenter, text());
}

} // namespace tenure::ui
