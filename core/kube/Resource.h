#pragma once

#include "base/Json.h"

namespace tenure::kube {

/// A collection of objects on the API server, perhaps narrowed to a namespace and by selectors.
class Resource
{
public:
    /// `apiVersion` is "v1" or "group/version".
    Resource(QString apiVersion, QString plural) : m_apiVersion(std::move(apiVersion)), m_plural(std::move(plural)) {}

    [[nodiscard]] Resource in(const QString &ns) const;
    [[nodiscard]] Resource labelled(const QString &selector) const;
    [[nodiscard]] Resource withFields(const QString &selector) const;
    /// The collection that holds only this object, which is all that a role with `resourceNames` may list.
    [[nodiscard]] Resource named(const QString &name) const;
    /// Asks for the metadata of each object alone.
    [[nodiscard]] Resource metadataOnly() const;

    const QString &apiVersion() const { return m_apiVersion; }
    /// Empty for the core group.
    QString group() const { return m_apiVersion.section(u'/', -2, -2); }
    const QString &plural() const { return m_plural; }
    const QString &ns() const { return m_namespace; }
    /// What named() was given.
    const QString &onlyName() const { return m_name; }

    /// The path of an object, or of a subresource given as "name/status"; of the collection if empty.
    QString path(const QString &name = {}) const;
    /// The collection's path with its selectors, followed by `query`.
    QString listPath(const QString &query = {}) const;
    /// The Accept header, given the kind that stands for metadata in this kind of request.
    QByteArray accept(const char *metadataKind) const;

private:
    QString m_apiVersion;
    QString m_plural;
    QString m_namespace;
    QString m_name;
    QString m_labels;
    QString m_fields;
    bool m_metadataOnly = false;
};

/// Something that RBAC allows or not.
struct Right {
    /// `name` may end in a subresource, as in "slurmctld-0/exec"; "/exec" means that of any object.
    Right(QString action, const Resource &collection, const QString &name = {});

    /// As in "patch tenants.tapms.hpe.com/vcluster-blue in namespace tenants". Differs for different rights.
    QString text() const;

    QString verb;
    QString group;
    QString plural;
    QString ns;
    QString object;
    QString subresource;
};

/// The metadata that typed values keep.
struct Meta {
    static Meta read(JsonView object);

    /// "namespace/name", or "name" for an object outside namespaces.
    QString key() const { return ns.isEmpty() ? name : ns + u'/' + name; }
    bool operator==(const Meta &) const = default;

    QString name;
    QString ns;
    QString uid;
    QString resourceVersion;
    bool deleting = false;
};

} // namespace tenure::kube
