#pragma once

#include "Theme.h"

#include <QIcon>

namespace tenure::ui {

/// One of resources/icons, in the colour of text or of a tone. It follows the palette.
QIcon icon(const QString &name, std::optional<Tone> tone = {});

/// The shape that goes with a tone.
QIcon toneIcon(Tone tone);

/// A rounded square in a tenant's colour.
QIcon tenantIcon(const QString &name);

} // namespace tenure::ui
