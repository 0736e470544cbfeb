#pragma once

#include "site/Site.h"

class QPushButton;

namespace tenure::ui {

/// A button whose menu shows a plan or a past change as Markdown or as commands, ready to copy.
QPushButton *exportButton(site::Site &site, const std::function<journal::Record()> &change);

} // namespace tenure::ui
