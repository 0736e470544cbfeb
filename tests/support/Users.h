#pragma once

#include "Sandbox.h"

namespace tenure::test {

/// Writes a kubeconfig for acting as this user, with one group, and gives its path.
QString actingAs(const Sandbox &sandbox, const QString &user, const QString &group = "nobody");

/// Gives a user rights in the whole cluster. `rules` are a ClusterRole's, in YAML.
bool grant(Sandbox &sandbox, const QString &user, const QString &rules);

} // namespace tenure::test
