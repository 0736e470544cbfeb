#include "BarChart.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace tenure::ui {

BarChart::BarChart(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
}

void BarChart::setBars(QList<Bar> bars)
{
    constexpr int mostBars = 10;
    std::ranges::stable_sort(bars, std::greater(), &Bar::value);
    if (const int more = int(bars.size()) - mostBars; more > 1) {
        const int rest = std::accumulate(bars.cbegin() + mostBars, bars.cend(), 0,
                                         [](int sum, const Bar &bar) { return sum + bar.value; });
        bars.resize(mostBars);
        bars.append({Tr::tr("%Ln others", nullptr, more), rest, false});
    }
    if (!assignIfDifferent(m_bars, bars))
        return;
    QStringList spoken;
    for (const Bar &bar : std::as_const(bars))
        spoken.append(bar.label + ": " + QString::number(bar.value));
    setAccessibleDescription(spoken.join(", "));
    setFixedHeight(int(bars.size()) * 3 * gap());
    update();
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int labelWidth = std::min(width() / 2, 40 * gap());
    const int room = width() - labelWidth - 8 * gap();
    const int largest = std::max(1, m_bars.first().value);
    QRect line(0, 0, width(), 3 * gap());
    for (const Bar &bar : std::as_const(m_bars)) {
        const int length = std::clamp(int(qint64(room) * bar.value / largest), 2, std::max(2, room));
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.isTenant ? tenantColor(bar.label)
                                      : blend(palette().color(QPalette::Base), mutedTextColor(), 0.45));
        painter.drawRoundedRect(QRect(labelWidth, line.top() + 3 * gap() / 4, length, 3 * gap() / 2), 2, 2);
        painter.setPen(palette().color(bar.isTenant ? QPalette::Link : QPalette::Text));
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, labelWidth - gap()));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(line.adjusted(labelWidth + length + gap(), 0, 0, 0), Qt::AlignVCenter,
                         QLocale().toString(bar.value));
        line.translate(0, line.height());
    }
}

void BarChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (const Bar bar = m_bars.value(event->pos().y() / (3 * gap())); bar.isTenant && event->button() == Qt::LeftButton)
        emit tenantClicked(bar.label);
}

} // namespace tenure::ui
