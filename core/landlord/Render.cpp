#include "Render.h"

#include "base/YamlWriter.h"

namespace tenure::landlord {
namespace {

constexpr auto rbacGroup = "rbac.authorization.k8s.io";

class TenantRenderer
{
public:
    TenantRenderer(const Tenant &tenant, const QString &identity) : m_tenant(tenant), m_identity(identity) {}

    QList<Object> render(Features features)
    {
        addNamespace();
        addQuota();
        addGroups(readRole, m_tenant.groups());
        addGroups(execRole, m_tenant.execGroups());
        // Mutators come before Flux, which may start pods.
        if (features.mutators && !m_tenant.tolerations().isEmpty())
            addMutator("tolerations", m_tenant.tolerations());
        if (features.mutators && !m_tenant.affinity().isEmpty())
            addMutator("affinity", m_tenant.affinity());
        if (features.flux)
            addFlux();
        return m_objects;
    }

private:
    Object &add(Kind kind, const QString &name, const QJsonObject &body = {})
    {
        const QString ns = kind == Kind::Namespace || kind == Kind::Assign ? QString() : m_tenant.name;
        return m_objects.emplace_back(Object::make(kind, ns, name, m_identity, m_tenant.name, body));
    }

    void addNamespace()
    {
        Object &ns = add(Kind::Namespace, m_tenant.name);
        // In place of the chart's three constraints on privileged pods, host namespaces and host paths.
        ns.addMetadata("labels", {{"platform/type", "tenant"}, {"pod-security.kubernetes.io/enforce", "baseline"}});
        ns.addMetadata("annotations", {{identityNote, m_identity},
                                       {hostsNote, m_tenant.hosts().join(u',')},
                                       {recordNote, QString::fromUtf8(compactJson(m_tenant.record()))}});
    }

    void addQuota()
    {
        QJsonObject hard;
        for (const QString &resource : quotaResources()) {
            if (const QString amount = m_tenant.quota(resource); !amount.isEmpty())
                hard["limits." + resource] = amount;
        }
        if (!hard.isEmpty())
            add(Kind::Quota, quotaName, {{"spec", QJsonObject{{"hard", hard}}}});
    }

    void addBinding(const QString &name, const QString &role, const QJsonArray &subjects)
    {
        const QJsonObject reference{{"apiGroup", rbacGroup}, {"kind", "ClusterRole"}, {"name", role}};
        add(Kind::RoleBinding, name, {{"roleRef", reference}, {"subjects", subjects}});
    }

    void addGroups(const QString &role, const QStringList &groups)
    {
        QJsonArray subjects;
        for (const QString &group : groups)
            subjects.append(QJsonObject{{"apiGroup", rbacGroup}, {"kind", "Group"}, {"name", group}});
        if (!subjects.isEmpty())
            addBinding(role, role, subjects);
    }

    void addMutator(const QString &field, const QJsonValue &value)
    {
        // Gatekeeper takes names of up to 63 characters.
        const QString &tenant = m_tenant.name;
        const QString stem = tenant.size() > 50 ? tenant.first(38) + digest(tenant) : tenant;
        const QJsonArray core{""};
        const QJsonArray pod{"Pod"};
        const QJsonObject match{{"scope", "Namespaced"},
                                {"namespaces", QJsonArray{tenant}},
                                {"kinds", QJsonArray{QJsonObject{{"apiGroups", core}, {"kinds", pod}}}}};
        const QJsonObject spec{
            {"applyTo", QJsonArray{QJsonObject{{"groups", core}, {"versions", QJsonArray{"v1"}}, {"kinds", pod}}}},
            {"match", match},
            {"location", "spec." + field},
            {"parameters", QJsonObject{{"assign", QJsonObject{{"value", value}}}}}};
        add(Kind::Assign, stem + u'-' + field, {{"spec", spec}});
    }

    void addFlux()
    {
        const QString &name = m_tenant.name;
        add(Kind::ServiceAccount, fluxAccount);
        addBinding(fluxAccount, "admin",
                   {QJsonObject{{"kind", "ServiceAccount"}, {"name", fluxAccount}, {"namespace", name}}});
        // A source must have a URL. Without one it is suspended, at a name that is reserved never to resolve.
        const QString url = m_tenant.repository();
        add(Kind::GitRepository, name,
            {{"spec", QJsonObject{{"interval", "30m"},
                                  {"url", url.isEmpty() ? "https://unset.invalid/" + name : url},
                                  {"suspend", url.isEmpty()},
                                  {"ref", QJsonObject{{"branch", m_tenant.branch()}}}}}});
        add(Kind::Kustomization, name,
            {{"spec", QJsonObject{{"interval", "1h"},
                                  {"path", m_tenant.fluxPath()},
                                  {"prune", true},
                                  {"serviceAccountName", fluxAccount},
                                  {"targetNamespace", name},
                                  {"sourceRef", QJsonObject{{"kind", "GitRepository"}, {"name", name}}}}}});
    }

    const Tenant &m_tenant;
    const QString &m_identity;
    QList<Object> m_objects;
};

} // namespace

QList<Object> render(const Tenant &tenant, const QString &identity, Features features)
{
    return TenantRenderer(tenant, identity).render(features);
}

QString manifestText(const QList<Object> &objects)
{
    static const QStringList order{"apiVersion", "kind", "metadata", "name", "namespace", "labels", "key", "operator"};
    QStringList documents;
    for (const Object &object : objects)
        documents.append(YamlWriter().lines(YamlFragment::of(object.json, order), 0));
    return documents.join("---\n");
}

} // namespace tenure::landlord
