#include "Resource.h"

#include "base/Tr.h"
#include "net/HttpClient.h"

namespace tenure::kube {

Resource Resource::in(const QString &ns) const
{
    Resource narrowed = *this;
    narrowed.m_namespace = ns;
    return narrowed;
}

Resource Resource::labelled(const QString &selector) const
{
    Resource narrowed = *this;
    narrowed.m_labels = selector;
    return narrowed;
}

Resource Resource::withFields(const QString &selector) const
{
    Resource narrowed = *this;
    narrowed.m_fields = selector;
    return narrowed;
}

Resource Resource::named(const QString &name) const
{
    Resource narrowed = withFields((m_fields.isEmpty() ? QString() : m_fields + u',') + "metadata.name=" + name);
    narrowed.m_name = name;
    return narrowed;
}

Resource Resource::metadataOnly() const
{
    Resource narrowed = *this;
    narrowed.m_metadataOnly = true;
    return narrowed;
}

QString Resource::path(const QString &name) const
{
    QString path = (m_apiVersion.contains(u'/') ? "/apis/" : "/api/") + m_apiVersion;
    if (!m_namespace.isEmpty())
        path += "/namespaces/" + net::encoded(m_namespace);
    path += u'/' + m_plural;
    for (const QString &segment : name.split(u'/', Qt::SkipEmptyParts))
        path += u'/' + net::encoded(segment);
    return path;
}

QString Resource::listPath(const QString &query) const
{
    QStringList parts;
    if (!m_labels.isEmpty())
        parts.append("labelSelector=" + net::encoded(m_labels));
    if (!m_fields.isEmpty())
        parts.append("fieldSelector=" + net::encoded(m_fields));
    if (!query.isEmpty())
        parts.append(query);
    return parts.isEmpty() ? path() : path() + u'?' + parts.join(u'&');
}

QByteArray Resource::accept(const char *metadataKind) const
{
    if (!m_metadataOnly)
        return "application/json";
    return QByteArray("application/json;as=") + metadataKind + ";g=meta.k8s.io;v=v1,application/json";
}

Right::Right(QString action, const Resource &collection, const QString &name)
    : verb(std::move(action)), group(collection.group()), plural(collection.plural()), ns(collection.ns()),
      object(name.section(u'/', 0, 0)), subresource(name.section(u'/', 1))
{
    // RBAC takes a namespace to be inside itself.
    if (plural == u"namespaces" && group.isEmpty())
        ns = object;
}

QString Right::text() const
{
    QStringList parts{group.isEmpty() ? plural : plural + u'.' + group, object, subresource};
    parts.removeAll(QString());
    const QString what = verb + u' ' + parts.join(u'/');
    return ns.isEmpty() || plural == u"namespaces" ? what : Tr::tr("%1 in namespace %2").arg(what, ns);
}

Meta Meta::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    return {metadata["name"].text(), metadata["namespace"].text(), metadata["uid"].text(),
            metadata["resourceVersion"].text(), metadata["deletionTimestamp"].exists()};
}

} // namespace tenure::kube
