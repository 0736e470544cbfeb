#include "SiteTag.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"

#include <QIcon>
#include <QPainter>

namespace tenure::ui {

QList<SiteColour> siteColours()
{
    // Each is dark enough for white text.
    return {{"red", Tr::tr("Red"), 0xc62828, "🔴"},       {"orange", Tr::tr("Orange"), 0xc25400, "🟠"},
            {"green", Tr::tr("Green"), 0x1e7d3c, "🟢"},   {"blue", Tr::tr("Blue"), 0x1f62c9, "🔵"},
            {"purple", Tr::tr("Purple"), 0x7b3fc4, "🟣"}, {"brown", Tr::tr("Brown"), 0x7a5237, "🟤"}};
}

SiteColour SiteColour::of(const QString &key)
{
    const QList<SiteColour> all = siteColours();
    const auto found = std::ranges::find(all, key, &SiteColour::key);
    return found == all.end() ? SiteColour() : *found;
}

QIcon SiteColour::icon() const
{
    QPixmap disc(64, 64);
    disc.fill(Qt::transparent);
    QPainter painter(&disc);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(disc.rect().adjusted(8, 8, -8, -8));
    painter.end();
    return disc;
}

QString siteTitle(const site::Connection &connection)
{
    const auto settings = site::SiteSettings::load(connection.key);
    const QString name = settings.name.isEmpty() ? connection.context : settings.name;
    return (SiteColour::of(settings.colour).symbol + u' ' + name).trimmed();
}

SiteTag::SiteTag(const site::Connection &connection) : m_key(connection.key), m_context(connection.context)
{
    setTextFormat(Qt::PlainText);
    setFont(scaledFont(1, QFont::DemiBold));
    setContentsMargins(gap(), gap() / 3, gap(), gap() / 3);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMaximumWidth(40 * gap());
    setToolTip(plainTip(m_context + u'\n' + connection.kubernetes.base.toDisplayString(QUrl::RemoveUserInfo)));
    refresh();
}

void SiteTag::refresh()
{
    const auto settings = site::SiteSettings::load(m_key);
    m_colour = SiteColour::of(settings.colour).colour;
    setText(settings.name.isEmpty() ? m_context : settings.name);
    update();
}

void SiteTag::paintEvent(QPaintEvent * /*event*/)
{
    const bool hasColour = m_colour.alpha() > 0;
    const QColor plain = palette().color(QPalette::WindowText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasColour ? m_colour : blend(palette().color(QPalette::Window), plain, 0.1));
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setPen(hasColour ? QColor(Qt::white) : plain);
    painter.drawText(rect(), Qt::AlignCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width() - gap()));
}

} // namespace tenure::ui
