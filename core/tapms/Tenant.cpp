#include "Tenant.h"

#include "base/Tr.h"

#include <QJsonDocument>

namespace tenure::tapms {

kube::Resource Api::tenants() const
{
    return kube::Resource(m_apiVersion, "tenants").in("tenants");
}

kube::Resource Api::globalHooks() const
{
    return {m_apiVersion, "globaltenanthooks"};
}

Tenant Tenant::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    std::string_view changedAt = std::max(metadata["creationTimestamp"].bytes(), metadata["deletionTimestamp"].bytes());
    for (const JsonView &entry : metadata["managedFields"].items())
        changedAt = std::max(changedAt, entry["time"].bytes());
    const auto json = [](JsonView value) { return value.exists() ? value.serialized() : QByteArray("{}"); };
    const Spec spec = Spec::read(object["spec"]);
    Spec status = Spec::read(object["status"]);
    // They are mostly equal, and then one copy will do.
    if (status.resources == spec.resources)
        status.resources = spec.resources;
    return {kube::Meta::read(object),
            object["spec"]["state"].text(),
            metadata["finalizers"].texts().contains("tapms.hpe.com/finalizer"),
            spec,
            status,
            QDateTime::fromString(QString::fromLatin1(QByteArrayView(changedAt)), Qt::ISODate),
            R"({"metadata":{"labels":)" + json(metadata["labels"]) + R"(,"annotations":)" +
                json(metadata["annotations"]) + R"(},"spec":)" + json(object["spec"]) + '}',
            QByteArrayView(metadata["annotations"]["kubectl.kubernetes.io/last-applied-configuration"].bytes())
                .toByteArray()};
}

Manifest Tenant::manifest() const
{
    return Manifest::ofObject(QJsonDocument::fromJson(decidedJson).object());
}

bool Tenant::isReconciled() const
{
    // TAPMS leaves the status's hooks alone when the last one is removed.
    return status.children == spec.childNamespaces() && status.resources == spec.resources &&
           (spec.hooks.isEmpty() || status.hooks == spec.hooks);
}

QString Tenant::unsettled() const
{
    if (meta.deleting)
        return Tr::tr("The tenant is being deleted.");
    if (!isReconciled())
        return Tr::tr("TAPMS has not yet brought the tenant's status up to its spec (state %1).").arg(state);
    if (!hasFinalizer)
        return Tr::tr("TAPMS has not yet finished creating the tenant (state %1).").arg(state);
    // Without children or resources, a healthy tenant stays Deploying for ever.
    if (state != u"Deployed" && !spec.children.isEmpty() && !spec.resources.isEmpty())
        return Tr::tr("TAPMS still shows the tenant as %1.").arg(state);
    return {};
}

} // namespace tenure::tapms
