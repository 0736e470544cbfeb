#pragma once

#include "net/HttpClient.h"

#include <QJsonObject>
#include <QMap>

namespace tenure::kube {

/// The clusters, users and contexts of one or more kubeconfig files, merged as kubectl merges them.
class Kubeconfig
{
public:
    /// Reads `file`; or, if that is empty, the files in KUBECONFIG; or else ~/.kube/config.
    static Result<Kubeconfig> load(const QString &file = {});

    QStringList contexts() const { return m_contexts.keys(); }
    QString currentContext() const { return m_current; }
    QString serverOf(const QString &context) const;
    QString userOf(const QString &context) const;

    /// How to reach a context's server. Settings that Tenure cannot honour are refused, not ignored.
    Result<net::Endpoint> endpoint(const QString &context) const;

private:
    struct Entry {
        QJsonObject fields;
        QString file; ///< Relative paths start from its folder.
    };

    Status merge(const QString &file);

    QMap<QString, Entry> m_clusters;
    QMap<QString, Entry> m_users;
    QMap<QString, Entry> m_contexts;
    QString m_current;
    QStringList m_files;
};

} // namespace tenure::kube
