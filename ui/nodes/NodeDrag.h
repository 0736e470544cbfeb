#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

namespace tenure::ui {

/// Nodes on their way to a tenant. Other programs get the xnames as text.
QMimeData *nodeMimeData(const QStringList &xnames);
/// Empty if the data is something else.
QStringList nodesIn(const QMimeData *data);

void dragNodes(QWidget *source, const QStringList &xnames);

} // namespace tenure::ui
