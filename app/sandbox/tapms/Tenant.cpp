#include "Tenant.h"

namespace tenure::sandbox {
namespace {

QJsonObject tenantSchema(int release)
{
    const QJsonObject parts = manifest(R"(
strings: &strings {type: array, items: {type: string}}
resource:
  type: object
  required: [type, xnames, enforceexclusivehsmgroups]
  properties:
    type: {type: string}
    xnames: *strings
    hsmgrouplabel: {type: string}
    hsmpartitionname: {type: string}
    enforceexclusivehsmgroups: {type: boolean}
kms:
  type: object
  properties:
    enablekms: {type: boolean, default: false}
    keyname: {type: string, default: key1}
    keytype: {type: string, default: rsa-3072}
kmsStatus:
  type: object
  properties: {keyname: {type: string}, keytype: {type: string}, publickey: {type: string}, transitname: {type: string}}
hooks:
  type: array
  items:
    type: object
    properties: {name: {type: string}, url: {type: string}, blockingcall: {type: boolean, default: false}, eventtypes: *strings}
)");
    QJsonObject resource = parts["resource"].toObject();
    if (release == 2)
        put(resource, "properties.forcepoweroff.type", "boolean");
    QJsonObject spec{{"childnamespaces", parts["strings"]},
                     {"tenantresources", QJsonObject{{"type", "array"}, {"items", resource}}}};
    if (release >= 3)
        spec["tenanthooks"] = parts["hooks"];
    QJsonObject status = spec;
    put(status, "uuid.type", "string");
    put(spec, "tenantname.type", "string");
    put(spec, "state.type", "string");
    if (release >= 2) {
        spec["tenantkms"] = parts["kms"];
        status["tenantkms"] = parts["kmsStatus"];
    }
    if (release >= 3)
        put(spec, "tenanthooks.default", QJsonArray());

    QJsonObject schema = manifest(R"(
type: object
properties: {spec: {type: object, required: [childnamespaces, tenantname, tenantresources]}, status: {type: object}}
)");
    put(schema, "properties.spec.properties", spec);
    put(schema, "properties.status.properties", status);
    return schema;
}

QJsonObject withDefaults(QJsonObject object, const QJsonObject &defaults)
{
    for (const QString &key : defaults.keys()) {
        if (!object.contains(key))
            object[key] = defaults[key];
    }
    return object;
}

QJsonArray childNamespaces(const QJsonObject &tenant)
{
    QJsonArray names;
    for (const QString &suffix : toStringList(at(tenant, "spec.childnamespaces")))
        names.append(textAt(tenant, "spec.tenantname") + u'-' + suffix);
    return names;
}

} // namespace

QString tapmsApiVersion(int release)
{
    return "tapms.hpe.com/v1alpha" + QString::number(release);
}

QList<QJsonObject> tapmsDefinitions(int release)
{
    QMap<QString, QJsonObject> schemas;
    for (int version = 1; version <= release; ++version)
        schemas.insert("v1alpha" + QString::number(version), tenantSchema(version));
    QList<QJsonObject> definitions{definition("tapms.hpe.com", "Tenant", "Namespaced", schemas, true)};
    if (release >= 3) {
        QJsonObject hook{{"type", "object"}};
        put(hook, "properties.spec", at(schemas.last(), "properties.spec.properties.tenanthooks.items"));
        definitions.append(definition("tapms.hpe.com", "GlobalTenantHook", "Namespaced", {{"v1alpha3", hook}}, true));
    }
    return definitions;
}

QList<TenantResource> TenantResource::listIn(const QJsonValue &specOrStatus)
{
    QList<TenantResource> resources;
    for (const QJsonObject &entry : objectsAt(specOrStatus, "tenantresources")) {
        resources.append({entry["type"].toString(), entry["hsmgrouplabel"].toString(),
                          entry["hsmpartitionname"].toString(), toStringList(entry["xnames"]),
                          entry["enforceexclusivehsmgroups"].toBool()});
    }
    return resources;
}

QJsonObject completedSpec(QJsonObject spec, int release)
{
    spec = withDefaults(
        spec, {{"tenantname", ""}, {"childnamespaces", QJsonValue::Null}, {"tenantresources", QJsonValue::Null}});
    QList<QJsonObject> resources = objectsAt(spec, "tenantresources");
    for (QJsonObject &resource : resources) {
        resource =
            withDefaults(resource, {{"type", ""}, {"xnames", QJsonValue::Null}, {"enforceexclusivehsmgroups", false}});
        if (release == 2)
            resource = withDefaults(resource, {{"forcepoweroff", false}});
        for (const char *optional : {"hsmgrouplabel", "hsmpartitionname"})
            putUnlessEmpty(resource, optional, resource.value(optional));
    }
    if (!resources.isEmpty())
        spec["tenantresources"] = toArray(resources);
    if (release >= 2)
        spec = withDefaults(spec, {{"tenantkms", QJsonObject{{"enablekms", false}, {"keyname", ""}, {"keytype", ""}}}});
    if (release >= 3)
        spec = withDefaults(spec, {{"tenanthooks", QJsonArray()}});
    return spec;
}

QJsonObject settledStatus(const QJsonObject &tenant, int release)
{
    QJsonObject status = tenant["status"].toObject();
    const QString uid = textAt(tenant, "metadata.uid");
    putUnlessEmpty(status, "childnamespaces", childNamespaces(tenant));
    putUnlessEmpty(status, "tenantresources", at(tenant, "spec.tenantresources"));
    putUnlessEmpty(status, "tenanthooks", at(tenant, "spec.tenanthooks"));
    if (release < 3)
        putUnlessEmpty(status, "uuid", uid);
    if (release >= 2)
        status = withDefaults(status, {{"tenantkms", QJsonObject()}});
    if (at(tenant, "spec.tenantkms.enablekms").toBool() && textAt(status, "tenantkms.transitname").isEmpty()) {
        put(status, "tenantkms.transitname", "cray-tenant-" + uid);
        putUnlessEmpty(status, "tenantkms.keyname", at(tenant, "spec.tenantkms.keyname"));
        putUnlessEmpty(status, "tenantkms.keytype", at(tenant, "spec.tenantkms.keytype"));
    }
    return status;
}

QString stateOf(const QJsonObject &tenant)
{
    if (isDeleting(tenant))
        return "Deleting";
    if (textAt(tenant, "spec.state").isEmpty())
        return "New";
    // The status omits empty lists, and an absent list is not equal to an empty one. So a tenant with no
    // children or no resources never counts as deployed.
    const QJsonArray hooks = at(tenant, "spec.tenanthooks").toArray();
    const bool deployed = at(tenant, "status.childnamespaces") == QJsonValue(childNamespaces(tenant)) &&
                          at(tenant, "status.tenantresources") == at(tenant, "spec.tenantresources") &&
                          (hooks.isEmpty() || at(tenant, "status.tenanthooks") == hooks);
    return deployed ? "Deployed" : "Deploying";
}

} // namespace tenure::sandbox
