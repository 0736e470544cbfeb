#pragma once

#include "hsm/GroupEdits.h"
#include "site/Snapshot.h"

class QWidget;

namespace tenure::ui {

/// If the target is an HSM group, shows the group as `cray hsm groups describe` would, and returns true.
bool describeGroup(QWidget *parent, const site::Snapshot &snapshot, const Target &target);

} // namespace tenure::ui
