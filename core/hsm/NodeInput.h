#pragma once

#include "Node.h"

namespace tenure::hsm {

/// The nodes that a person's text names.
struct NamedNodes {
    QStringList xnames;  ///< Normalised, each once, in the machine's order.
    QStringList unknown; ///< As written.
};

/// Reads xnames, NID names and host lists of either, in any case and with any leading zeros. They may
/// be separated by blanks, commas, semicolons or bars, or come as a JSON or YAML list.
Result<NamedNodes> findNamedNodes(const QString &text, const Nodes &nodes);

QString unknownNodesText(const QStringList &unknown);

/// The xnames, or an error that lists the unknown names. Those in `alsoKnown` need not be in HSM.
Result<QStringList> requireNamedNodes(const QString &text, const Nodes &nodes, const NameSet &alsoKnown = {});

} // namespace tenure::hsm
