#include "Theme.h"

#include "FlatFusion.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QPalette>

#include <array>

namespace tenure::ui {
namespace {

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &button, const QColor &text,
                   const QColor &accent)
{
    QPalette palette(button, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.55));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.45));
    palette.setColor(QPalette::Highlight, QColor(0x2f6fd0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    return palette;
}

int hueOf(const QString &name)
{
    // Sites often name tenants after colours, and a red "blue" would mislead.
    static const QHash<QString, int> namedHues{{"red", 2},      {"orange", 26},  {"yellow", 50},   {"gold", 44},
                                               {"green", 135},  {"teal", 175},   {"cyan", 188},    {"blue", 215},
                                               {"purple", 275}, {"violet", 265}, {"magenta", 310}, {"pink", 335}};
    static const QList<int> otherHues{162, 42, 280, 85, 325, 22, 190, 250, 300, 60, 120, 205};
    static QHash<QString, int> given;
    static int others = 0;
    if (!given.contains(name)) {
        const int named = namedHues.value(name.section(u'-', -1));
        given.insert(name, named > 0 ? named : otherHues[others++ % otherHues.size()]);
    }
    return given[name];
}

} // namespace

void applyTheme(Theme theme)
{
    static const QPalette system = QApplication::palette();
    if (!qobject_cast<FlatFusion *>(QApplication::style()) && QApplication::style()->name() == u"fusion")
        QApplication::setStyle(new FlatFusion);
    // Pure blue links mean that no desktop has supplied a palette.
    if (theme == Theme::Light || (theme == Theme::System && system.color(QPalette::Link) == Qt::blue))
        QApplication::setPalette(paletteOf(0xf3f4f6, Qt::white, 0xfcfcfd, 0x1d232b, 0x1a5fc4));
    else if (theme == Theme::Dark)
        QApplication::setPalette(paletteOf(0x2a2e35, 0x1e2126, 0x383d46, 0xe2e5ea, 0x79b0ff));
    else
        QApplication::setPalette(system);
}

bool isDark()
{
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor toneColor(Tone tone)
{
    constexpr std::array<QRgb, 5> light{0x1a7f45, 0x1a5fc4, 0x9a6400, 0xc42b2b, 0x7a45c9};
    constexpr std::array<QRgb, 5> dark{0x5ccb8a, 0x79b0ff, 0xe8b44f, 0xff8078, 0xbb9af7};
    return tone == Tone::Neutral ? mutedTextColor() : QColor((isDark() ? dark : light).at(size_t(tone) - 1));
}

QColor toneBackground(Tone tone)
{
    return blend(QApplication::palette().color(QPalette::Base), toneColor(tone), isDark() ? 0.16 : 0.1);
}

QColor mutedTextColor()
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.38);
}

QColor separatorColor()
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.14);
}

QColor tenantColor(const QString &name)
{
    const int hue = hueOf(name);
    return QColor::fromHsl(hue, isDark() ? 135 : 155, isDark() ? 140 : (hue > 50 && hue < 200 ? 105 : 135));
}

void dealTenantColors(const QStringList &names)
{
    std::ranges::for_each(names, hueOf);
}

QColor blend(const QColor &from, const QColor &to, qreal share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

int gap()
{
    return (QFontMetrics(QApplication::font()).height() + 1) / 2;
}

} // namespace tenure::ui
