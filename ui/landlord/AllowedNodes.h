#pragma once

#include "ValuesFields.h"

namespace tenure::ui {

/// Says which of the cluster's nodes the tenant's pods may use. Hidden without a cluster.
QWidget *allowedNodesNote(ValuesFields &fields, const QString &tenant);
/// Opens a list of the nodes, with why each is allowed or not.
void showAllowedNodes(QWidget *parent, const ValuesFile &file, const QString &tenant);

} // namespace tenure::ui
