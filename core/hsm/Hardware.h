#pragma once

#include "Word.h"
#include "base/Xname.h"

#include <QHash>

namespace tenure::hsm {

/// What a node is made of. What HSM does not know is 0 or empty.
struct Hardware {
    /// "2 × AMD EPYC 7763".
    QString processorText() const;
    /// "4 × A100", or nothing.
    QString acceleratorText() const;
    QString memoryText() const;
    /// "X86 · 128 cores · 512 GiB · 4 × A100".
    QString kindText(const QString &architecture) const;
    bool operator==(const Hardware &) const = default;

    Word processor;
    Word accelerator;
    int sockets = 0;
    int coresPerSocket = 0;
    int threadsPerSocket = 0;
    int memoryGiB = 0;
    int accelerators = 0;
};

using Inventory = QHash<Xname, Hardware>;

/// Each adds an item of one of HSM's lists. Asking for these three spares the DIMMs, which are most of the whole.
void addNodeSummary(JsonView node, Inventory &inventory);
void addProcessor(JsonView part, Inventory &inventory);
void addAccelerator(JsonView part, Inventory &inventory);
/// Adds a node that comes with its parts.
void addWholeNode(JsonView node, Inventory &inventory);

} // namespace tenure::hsm
