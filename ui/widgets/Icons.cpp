#include "Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tenure::ui {
namespace {

class TintedEngine : public QIconEngine
{
public:
    using Color = std::function<QColor(QIcon::Mode)>;

    TintedEngine(QString name, Color color) : m_name(std::move(name)), m_color(std::move(color)) {}

    QIconEngine *clone() const override { return new TintedEngine(m_name, m_color); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color = m_color(mode).name();
        const QString key = m_name + color + QString::number(size.width());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    Color m_color;
};

} // namespace

QIcon icon(const QString &name, std::optional<Tone> tone)
{
    return QIcon(new TintedEngine(name, [tone](QIcon::Mode mode) {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return tone ? toneColor(*tone) : palette.color(QPalette::Text);
    }));
}

QIcon toneIcon(Tone tone)
{
    static const QStringList names{"info", "good", "busy", "warning", "bad", "edited"};
    return icon(names[int(tone)], tone);
}

QIcon tenantIcon(const QString &name)
{
    return QIcon(new TintedEngine("swatch", [name](QIcon::Mode mode) {
        // Paler, or a blue tenant would vanish in the selection.
        return blend(tenantColor(name), Qt::white, mode == QIcon::Selected ? 0.45 : 0);
    }));
}

} // namespace tenure::ui
