#pragma once

#include "ConfigEntry.h"
#include "net/HttpClient.h"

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
    QString namespaceOf(const QString &context) const;

    /// How to reach a context's server. Settings that Tenure cannot honour are refused, not ignored.
    /// With `usesTerminal`, a credential plugin shares this program's standard input and error.
    Result<net::Endpoint> endpoint(const QString &context, bool usesTerminal = false) const;

private:
    Status merge(const QString &file);

    QMap<QString, ConfigEntry> m_clusters;
    QMap<QString, ConfigEntry> m_users;
    QMap<QString, ConfigEntry> m_contexts;
    QString m_current;
    QStringList m_files;
};

} // namespace tenure::kube
