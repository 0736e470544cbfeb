#include "Hnc.h"

namespace tenure::sandbox {

QList<QJsonObject> Hnc::definitions()
{
    const QJsonObject schemas = manifest(R"(
conditions: &conditions {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
hierarchy:
  type: object
  properties:
    metadata: {type: object, properties: {name: {type: string, enum: [hierarchy]}}}
    spec: {type: object, properties: {parent: {type: string}, allowCascadingDeletion: {type: boolean}}}
    status: {type: object, properties: {children: {type: array, items: {type: string}}, conditions: *conditions}}
anchor:
  type: object
  properties:
    spec: {type: object}
    status: {type: object, properties: {status: {type: string}}}
configuration:
  type: object
  properties:
    metadata: {type: object, properties: {name: {type: string, enum: [config]}}}
    spec:
      type: object
      properties:
        resources:
          type: array
          items:
            type: object
            required: [resource]
            properties:
              group: {type: string}
              resource: {type: string}
              mode: {type: string, enum: [Propagate, Ignore, Remove]}
    status: {type: object, x-kubernetes-preserve-unknown-fields: true}
)");
    const auto define = [&schemas](const char *kind, const char *scope, const char *schema) {
        return definition(hncGroup, kind, scope, {{"v1alpha2", schemas[schema].toObject()}}, false);
    };
    QJsonObject anchors = define("SubnamespaceAnchor", "Namespaced", "anchor");
    put(anchors, "spec.names.shortNames", QJsonArray{"subns"});
    return {anchors, define("HierarchyConfiguration", "Namespaced", "hierarchy"),
            define("HNCConfiguration", "Cluster", "configuration")};
}

} // namespace tenure::sandbox
