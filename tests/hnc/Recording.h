#pragma once

#include "hnc/Forest.h"

namespace tenure::test {

/// A file that a real HNC's objects or output were recorded in.
QString hncRecording(const QString &name);

/// The tree of a recording of objects, one to a line.
hnc::Forest recordedForest(const QString &name);

} // namespace tenure::test
