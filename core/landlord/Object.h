#pragma once

#include "kube/Resource.h"

namespace tenure::landlord {

/// The kinds of object that tenants are made of, or are compared with.
enum class Kind {
    ClusterRole,
    Policy,
    PolicyBinding,
    Namespace,
    Quota,
    RoleBinding,
    Assign,
    ServiceAccount,
    GitRepository,
    Kustomization,
    DomainConstraint, ///< The chart's own rule for hosts.
    MutatingWebhooks,
};

struct KindInfo {
    QString group() const { return apiVersion.section(u'/', 0, -2); }

    Kind kind;
    QString name;
    QString plural;
    QString apiVersion; ///< For a custom resource, the one assumed until a cluster tells its own.
    bool isCustom = false;
};

/// In the order of Kind.
const QList<KindInfo> &kinds();
const KindInfo &infoOf(Kind kind);

constexpr auto managedByLabel = "app.kubernetes.io/managed-by";
/// On all that one values file owns: a digest of the file's identity.
constexpr auto fileLabel = "tenure/values-file";
constexpr auto tenantLabel = "tenure/landlord-tenant";
/// These three annotate a tenant's namespace.
constexpr auto identityNote = "tenure/values-file";
constexpr auto recordNote = "tenure/landlord-values";
constexpr auto hostsNote = "tenure/allowed-hosts";

/// A Kubernetes object, as it is or as it should be.
struct Object {
    /// Labelled as Tenure's, and as the file's and the tenant's where those are given.
    static Object make(Kind kind, const QString &ns, const QString &name, const QString &identity,
                       const QString &tenant, QJsonObject body);

    QString name() const { return json["metadata"]["name"].toString(); }
    QString ns() const { return json["metadata"]["namespace"].toString(); }
    /// As kube::Meta::key().
    QString key() const { return ns().isEmpty() ? name() : ns() + u'/' + name(); }
    /// "RoleBinding blue/platform-tenant"
    QString title() const { return infoOf(kind).name + u' ' + key(); }
    QString label(const char *key) const { return json["metadata"]["labels"][key].toString(); }
    QString note(const char *key) const { return json["metadata"]["annotations"][key].toString(); }
    void addMetadata(const char *section, const QJsonObject &members);

    /// "Helm", "Flux" or "TAPMS" if one of them has marked the object as its own.
    QString manager() const;
    /// Whether Tenure made it for that file, and nobody has taken it since. An empty identity is of no file.
    bool belongsTo(const QString &identity) const;

    bool operator==(const Object &) const = default;

    Kind kind = Kind::Namespace;
    QJsonObject json;
};

/// A few characters that stand for the text in a label or a name.
QString digest(const QString &text);

} // namespace tenure::landlord
