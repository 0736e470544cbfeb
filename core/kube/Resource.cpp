#include "Resource.h"

#include "net/HttpClient.h"

#include <QRegularExpression>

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

Meta Meta::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    return {metadata["name"].text(), metadata["namespace"].text(), metadata["uid"].text(),
            metadata["resourceVersion"].text(), metadata["deletionTimestamp"].exists()};
}

bool isDnsLabel(const QString &name)
{
    static const QRegularExpression label(QRegularExpression::anchoredPattern("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"));
    return label.match(name).hasMatch();
}

} // namespace tenure::kube
