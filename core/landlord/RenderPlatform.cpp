#include "Render.h"

namespace tenure::landlord {
namespace {

QJsonArray wordList(const QString &words)
{
    return QJsonArray::fromStringList(words.split(u' '));
}

QJsonObject roleRule(const QString &groups, const QString &resources, const QString &verbs = "get list watch")
{
    return {{"apiGroups", wordList(groups)}, {"resources", wordList(resources)}, {"verbs", wordList(verbs)}};
}

/// Names each resource: a wildcard would take in secrets, and exec.
QJsonArray readRules()
{
    return {roleRule("", "configmaps endpoints events limitranges persistentvolumeclaims pods pods/log "
                         "replicationcontrollers resourcequotas serviceaccounts services"),
            roleRule("apps", "daemonsets deployments replicasets statefulsets"),
            roleRule("autoscaling", "horizontalpodautoscalers"),
            roleRule("batch", "cronjobs jobs"),
            roleRule("cert-manager.io", "certificates"),
            roleRule("events.k8s.io", "events"),
            roleRule("kustomize.toolkit.fluxcd.io", "kustomizations"),
            roleRule("metrics.k8s.io", "pods"),
            roleRule("networking.k8s.io", "ingresses networkpolicies"),
            roleRule("policy", "poddisruptionbudgets"),
            roleRule("source.toolkit.fluxcd.io", "gitrepositories")};
}

QJsonObject watchedResource(const char *group, const char *resource)
{
    return {{"apiGroups", wordList(group)},
            {"apiVersions", wordList("*")},
            {"operations", wordList("CREATE UPDATE")},
            {"resources", wordList(resource)},
            {"scope", "Namespaced"}};
}

QJsonObject namedExpression(const char *name, const QString &expression)
{
    return {{"name", name}, {"expression", expression}};
}

/// One policy serves all the file's tenants, since each namespace's annotation lists its hosts. A rule without
/// a host, like a default backend on its own, would catch every name; it counts as "*".
QJsonObject hostPolicySpec()
{
    const QJsonArray variables{
        namedExpression("listed", QString("namespaceObject.metadata.?annotations[?'%1'].orValue('')").arg(hostsNote)),
        namedExpression("allowed", "variables.listed.split(',')"),
        namedExpression("spec", "dyn(object).?spec.orValue({})"),
        namedExpression("routed", "request.kind.kind != 'Ingress' ? [] : !has(variables.spec.rules) ? ['*'] : "
                                  "variables.spec.rules.map(r, r.?host.orValue('*'))"),
        namedExpression("named", "variables.spec.?dnsNames.orValue([]) + "
                                 "(has(variables.spec.commonName) ? [variables.spec.commonName] : [])"),
        namedExpression("lists", "[variables.routed, variables.named] + "
                                 "variables.spec.?tls.orValue([]).map(t, t.?hosts.orValue([]))"),
        namedExpression("foreign", "variables.lists.map(l, l.filter(h, !variables.allowed.exists(a, h == a || "
                                   "a.startsWith('*.') && (h == a.substring(2) || h.endsWith(a.substring(1))))))"
                                   ".filter(l, size(l) > 0)")};
    const QJsonObject validation{
        {"expression", "size(variables.foreign) == 0"},
        {"reason", "Forbidden"},
        {"message", "This tenant may not use that host name."},
        {"messageExpression",
         QString("'This tenant may not use the host ' + string(variables.foreign[0][0]) + '. %1' + variables.listed")
             .arg(allowedHostsLead)}};
    // An object whose host is no longer allowed must still be able to shed its finalizers.
    const QJsonObject changed = namedExpression("changed", "oldObject == null || object.?spec != oldObject.?spec");
    const QJsonArray watched{watchedResource("networking.k8s.io", "ingresses"),
                             watchedResource("cert-manager.io", "certificates")};
    return {{"failurePolicy", "Fail"},
            {"matchConstraints", QJsonObject{{"resourceRules", watched}}},
            {"matchConditions", QJsonArray{changed}},
            {"variables", variables},
            {"validations", QJsonArray{validation}}};
}

} // namespace

QString hostPolicyName(const QString &identity)
{
    return "tenure-hosts-" + digest(identity);
}

QList<Object> renderPlatform(const QString &identity, Features features)
{
    // A client that speaks WebSocket asks for exec with "get".
    const QJsonArray execRules{roleRule("", "pods/exec", "create get")};
    QList<Object> objects{Object::make(Kind::ClusterRole, {}, readRole, {}, {}, {{"rules", readRules()}}),
                          Object::make(Kind::ClusterRole, {}, execRole, {}, {}, {{"rules", execRules}})};
    if (!features.policies)
        return objects;
    const QString name = hostPolicyName(identity);
    const QJsonObject namespaces{{"matchLabels", QJsonObject{{fileLabel, digest(identity)}}}};
    const QJsonObject binding{{"policyName", name},
                              {"validationActions", wordList("Deny")},
                              {"matchResources", QJsonObject{{"namespaceSelector", namespaces}}}};
    return objects << Object::make(Kind::Policy, {}, name, identity, {}, {{"spec", hostPolicySpec()}})
                   << Object::make(Kind::PolicyBinding, {}, name, identity, {}, {{"spec", binding}});
}

} // namespace tenure::landlord
