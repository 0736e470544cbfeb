#pragma once

#include "Values.h"

namespace tenure::landlord {

/// What tells one values file from another on a cluster, so that each owns only its own objects.
///
/// It is the file's `tenure.id`; else its place in a git repository with an origin, which all clones agree on,
/// as in "git:example.edu/platform/prod/values.yaml"; else "file:" and its path.
QString identityOf(const QString &path, const Values &values);

} // namespace tenure::landlord
