#pragma once

#include "site/Snapshot.h"

class QWidget;

namespace tenure::ui {

/// A link to an HSM group or partition.
Target groupTarget(const hsm::GroupId &id);

/// If the target is such a link, shows the group as `cray hsm groups describe` would, and returns true.
bool describeGroup(QWidget *parent, const site::Snapshot &snapshot, const Target &target);

} // namespace tenure::ui
