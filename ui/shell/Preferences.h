#pragma once

class QMenu;

namespace tenure::ui {

/// Adds the choice of a theme, and applies the one that is saved.
void addThemeMenu(QMenu *parent);
/// Adds the choice of a language, which holds from the next start.
void addLanguageMenu(QMenu *parent);

} // namespace tenure::ui
