#pragma once

#include <QColor>
#include <QFont>

namespace tenure::ui {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);
bool isDark();

/// What a colour means. It is always paired with a shape or a word.
enum class Tone { Neutral, Good, Busy, Warning, Bad, Edited };

// Colours follow the palette, so ask for them when painting, or again on QEvent::PaletteChange.

/// Fit for text and icons.
QColor toneColor(Tone tone);
/// Fit for a background behind ordinary text.
QColor toneBackground(Tone tone);
QColor mutedTextColor();
QColor separatorColor();
/// The same for a tenant in every pane. The first dozen tenants shown all differ.
QColor tenantColor(const QString &name);
/// Settles the colours of these tenants in this order, so that they do not depend on which is painted first.
void dealTenantColors(const QStringList &names);
/// The colour `share` of the way from `from` to `to`.
QColor blend(const QColor &from, const QColor &to, qreal share);

/// For configuration and logs.
QFont fixedFont();
QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);
/// The unit of margins and gaps: about half a line of text.
int gap();

} // namespace tenure::ui
