#include "Object.h"

#include <QCryptographicHash>

namespace tenure::landlord {

const QList<KindInfo> &kinds()
{
    static const QString rbac = "rbac.authorization.k8s.io/v1";
    static const QString admission = "admissionregistration.k8s.io/v1";
    static const QList<KindInfo> all{
        {Kind::ClusterRole, "ClusterRole", "clusterroles", rbac},
        {Kind::Policy, "ValidatingAdmissionPolicy", "validatingadmissionpolicies", admission},
        {Kind::PolicyBinding, "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings", admission},
        {Kind::Namespace, "Namespace", "namespaces", "v1"},
        {Kind::Quota, "ResourceQuota", "resourcequotas", "v1"},
        {Kind::RoleBinding, "RoleBinding", "rolebindings", rbac},
        {Kind::Assign, "Assign", "assign", "mutations.gatekeeper.sh/v1", true},
        {Kind::ServiceAccount, "ServiceAccount", "serviceaccounts", "v1"},
        {Kind::GitRepository, "GitRepository", "gitrepositories", "source.toolkit.fluxcd.io/v1", true},
        {Kind::Kustomization, "Kustomization", "kustomizations", "kustomize.toolkit.fluxcd.io/v1", true},
        {Kind::DomainConstraint, "AuthorizedDomainPolicy", "authorizeddomainpolicy",
         "constraints.gatekeeper.sh/v1beta1", true},
        {Kind::MutatingWebhooks, "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", admission},
    };
    return all;
}

const KindInfo &infoOf(Kind kind)
{
    return kinds().at(qsizetype(kind));
}

Object Object::make(Kind kind, const QString &ns, const QString &name, const QString &identity, const QString &tenant,
                    QJsonObject body)
{
    QJsonObject labels{{managedByLabel, "tenure"}};
    if (!identity.isEmpty())
        labels[fileLabel] = digest(identity);
    if (!tenant.isEmpty())
        labels[tenantLabel] = tenant;
    QJsonObject metadata{{"name", name}, {"labels", labels}};
    if (!ns.isEmpty())
        metadata["namespace"] = ns;
    body["apiVersion"] = infoOf(kind).apiVersion;
    body["kind"] = infoOf(kind).name;
    body["metadata"] = metadata;
    return {kind, body};
}

void Object::addMetadata(const char *section, const QJsonObject &members)
{
    QJsonObject metadata = json["metadata"].toObject();
    QJsonObject merged = metadata[section].toObject();
    for (auto it = members.begin(); it != members.end(); ++it)
        merged.insert(it.key(), it.value());
    metadata[section] = merged;
    json["metadata"] = metadata;
}

QString Object::manager() const
{
    if (label(managedByLabel) == u"Helm" || !note("meta.helm.sh/release-name").isEmpty())
        return "Helm";
    if (!label("kustomize.toolkit.fluxcd.io/name").isEmpty() || !label("helm.toolkit.fluxcd.io/name").isEmpty())
        return "Flux";
    if (!label("tenants.tree.hnc.x-k8s.io/depth").isEmpty() || note("hnc.x-k8s.io/subnamespace-of") == u"tenants")
        return "TAPMS";
    return {};
}

bool Object::belongsTo(const QString &identity) const
{
    // HNC copies role bindings, labels and all, into the namespaces below.
    return label(managedByLabel) == u"tenure" &&
           label(fileLabel) == (identity.isEmpty() ? identity : digest(identity)) && manager().isEmpty() &&
           label("hnc.x-k8s.io/inherited-from").isEmpty();
}

QString digest(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(12);
}

} // namespace tenure::landlord
