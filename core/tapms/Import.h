#pragma once

#include "Tenant.h"
#include "base/Problem.h"
#include "base/Yaml.h"

namespace tenure::tapms {

/// Finds where a Tenant document has the wrong shape, such as a missing list or a number for a name.
/// Problems carry their lines.
Problems checkShape(const YamlDocument &document);

/// The line, in the document that a manifest came from, of a problem about it.
int lineOfProblem(const Problem &problem, const YamlDocument &document);

/// The tenant after applying `object` to `current`, which may not exist, on a server that serves `api`.
///
/// What the object leaves out stays, so one written for an older version erases no newer field. Lists
/// are replaced, but their entries keep such fields too.
Manifest applyObject(const Manifest &current, const QJsonObject &object, const Api &api);

/// Errors for what the manifest sets and a server of this version would silently drop.
Problems checkVersion(const QString &name, const Manifest &manifest, const Api &api);

} // namespace tenure::tapms
