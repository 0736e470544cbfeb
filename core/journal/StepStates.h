#pragma once

#include <QStringList>

namespace tenure::journal {

/// The stable words for change::Progress::State, in its order, as the journal and JSON have them.
inline QStringList stepStateNames()
{
    return {"pending", "running", "done", "failed", "skipped"};
}

} // namespace tenure::journal
