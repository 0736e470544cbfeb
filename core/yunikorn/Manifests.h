#pragma once

#include "base/Json.h"
#include "base/YamlTree.h"

namespace tenure::yunikorn {

/// A Kubernetes object in a text of manifests.
struct Manifest {
    /// With every scalar as the string that was written.
    JsonText json() const;

    const YamlTree *tree = nullptr;
    const YamlNode *node = nullptr;
    int document = 0;
    YamlPath path; ///< Within the document: empty, or an item of a List.
};

/// The documents of a stream, with each List replaced by its items. They point into `tree`.
QList<Manifest> manifestsIn(const YamlTree &tree);

} // namespace tenure::yunikorn
