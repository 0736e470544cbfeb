#include "Schema.h"

#include "Manifest.h"

namespace tenure::slurm {
namespace {

void collectFields(const QJsonValue &schema, const QString &path, bool required, QList<Schema::Field> &fields)
{
    const QJsonObject properties = schema["properties"].toObject();
    for (auto it = properties.begin(); it != properties.end(); ++it)
        collectFields(*it, path + u'.' + it.key(), required && schema["required"].toArray().contains(it.key()), fields);
    const QString type = schema["x-kubernetes-int-or-string"].toBool() ? "string" : schema["type"].toString();
    if (!type.isEmpty() && type != "object" && type != "array")
        fields.append(
            {path, type, schema["description"].toString(), toStringList(schema["enum"]), schema["default"], required});
}

} // namespace

Task<Result<Schema>> Schema::fetch(kube::Client &client)
{
    const auto version = co_await client.preferredVersion(apiGroup);
    if (!version)
        co_return version.error();
    Schema schema{.apiVersion = *version};

    // Anyone may read the OpenAPI document, but servers before Kubernetes 1.24 have none of version 3.
    const net::Request request("GET", "/openapi/v3/apis/" + *version);
    const auto document = co_await client.sendForObject(request);
    QJsonValue found;
    const QJsonObject definitions = document ? fieldOf(*document, "components.schemas").toObject() : QJsonObject();
    for (auto it = definitions.begin(); it != definitions.end(); ++it) {
        if (it.key().endsWith(".SlurmCluster"))
            found = *it;
    }
    if (!found.isObject()) {
        const kube::Resource resource("apiextensions.k8s.io/v1", "customresourcedefinitions");
        const QString name = "slurmclusters." + apiGroup;
        const auto definition = co_await client.get(resource, name);
        if (!definition)
            co_return definition.error();
        const QJsonArray versions = fieldOf(*definition, "spec.versions").toArray();
        for (const QJsonValue each : versions) {
            if (each["name"] == version->section(u'/', 1))
                found = each["schema"]["openAPIV3Schema"];
        }
    }
    collectFields(fieldOf(found, "properties.spec"), "spec", true, schema.fields);
    co_return schema;
}

} // namespace tenure::slurm
