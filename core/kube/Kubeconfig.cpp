#include "Kubeconfig.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "base/Yaml.h"

#include <QDir>
#include <QJsonArray>
#include <QSslKey>

namespace tenure::kube {
namespace {

Error badKubeconfig(const QString &file, const QString &cause)
{
    return {Error::Kind::Invalid, Tr::tr("The kubeconfig %1 cannot be used. %2").arg(file, cause),
            Tr::tr("Correct it, or choose another one.")};
}

QString besideFile(const QString &file, const QString &path)
{
    return QFileInfo(file).dir().absoluteFilePath(path);
}

/// The content of `key`, given as a path or as `key`-data. Empty if neither is set.
Result<QByteArray> pemOf(const QJsonObject &fields, const QString &key, const QString &file)
{
    const QString data = fields[key + "-data"].toString();
    const QString path = fields[key].toString();
    if (!data.isEmpty() && !path.isEmpty())
        return badKubeconfig(file, Tr::tr("It sets both %1 and %1-data.").arg(key));
    if (path.isEmpty())
        return QByteArray::fromBase64(data.toLatin1());
    const auto text = readTextFile(besideFile(file, path));
    if (!text)
        return badKubeconfig(file, text.error().summary);
    return text->toUtf8();
}

Status refuseUnsupported(const QJsonObject &fields, const QStringList &keys, const QString &file)
{
    for (const QString &key : keys) {
        const QJsonValue value = fields[key];
        if (!value.isUndefined() && !value.isNull() && value != false && value != QString())
            return badKubeconfig(file, Tr::tr("It sets “%1”, which Tenure does not support.").arg(key));
    }
    return Ok();
}

Status applyCluster(net::Endpoint &endpoint, const QJsonObject &cluster, const QString &file)
{
    if (auto known = refuseUnsupported(cluster, {"insecure-skip-tls-verify", "proxy-url", "tls-server-name"}, file);
        !known)
        return known;
    endpoint.base = QUrl(cluster["server"].toString());
    if (endpoint.base.host().isEmpty() || !QStringList{"https", "http"}.contains(endpoint.base.scheme()))
        return badKubeconfig(file, Tr::tr("The cluster's server is not an https:// address."));
    const auto pem = pemOf(cluster, "certificate-authority", file);
    if (!pem || pem->isEmpty())
        return statusOf(pem);
    const auto authorities = QSslCertificate::fromData(*pem);
    if (authorities.isEmpty())
        return badKubeconfig(file, Tr::tr("Its certificate-authority is not a PEM certificate."));
    endpoint.tls.setCaCertificates(authorities);
    return Ok();
}

Status applyCertificate(net::Endpoint &endpoint, const QJsonObject &user, const QString &file)
{
    const auto certificate = pemOf(user, "client-certificate", file);
    if (!certificate || certificate->isEmpty())
        return statusOf(certificate);
    const auto keyPem = pemOf(user, "client-key", file);
    if (!keyPem)
        return keyPem.error();
    const auto chain = QSslCertificate::fromData(*certificate);
    if (chain.isEmpty())
        return badKubeconfig(file, Tr::tr("Its client-certificate is not a PEM certificate."));
    QSslKey key(*keyPem, QSsl::Rsa);
    if (key.isNull())
        key = QSslKey(*keyPem, QSsl::Ec);
    if (key.isNull())
        return badKubeconfig(file, Tr::tr("Its client-key is missing, or is not an RSA or EC key in PEM."));
    endpoint.tls.setLocalCertificateChain(chain);
    endpoint.tls.setPrivateKey(key);
    return Ok();
}

Status applyUser(net::Endpoint &endpoint, const QJsonObject &user, const QString &file)
{
    if (auto known = refuseUnsupported(user, {"exec", "auth-provider", "password", "as"}, file); !known)
        return known;
    if (const QString tokenFile = user["tokenFile"].toString(); !tokenFile.isEmpty()) {
        endpoint.token = [file, path = besideFile(file, tokenFile)]() -> Result<QString> {
            const auto text = readTextFile(path);
            if (!text)
                return Error(Error::Kind::Unauthenticated, badKubeconfig(file, text.error().summary).text());
            return text->trimmed();
        };
    } else if (const QString token = user["token"].toString().trimmed(); !token.isEmpty()) {
        endpoint.token = [token]() -> Result<QString> { return token; };
    }
    return applyCertificate(endpoint, user, file);
}

} // namespace

Result<Kubeconfig> Kubeconfig::load(const QString &file)
{
    QStringList files{file};
    if (file.isEmpty()) {
        files = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
        if (files.isEmpty())
            files.append(QDir::home().filePath(".kube/config"));
    }
    Kubeconfig config;
    for (const QString &each : std::as_const(files)) {
        if (!QFileInfo::exists(each))
            continue;
        if (const Status merged = config.merge(each); !merged)
            return merged.error();
    }
    if (config.m_files.isEmpty()) {
        return Error(Error::Kind::NotFound, Tr::tr("There is no kubeconfig at %1.").arg(listed(files)),
                     Tr::tr("Name one with --kubeconfig or KUBECONFIG."));
    }
    return config;
}

Status Kubeconfig::merge(const QString &file)
{
    const auto text = readTextFile(file);
    if (!text)
        return badKubeconfig(file, text.error().text());
    const auto documents = parseYaml(*text);
    if (!documents)
        return badKubeconfig(file, documents.error().summary);
    const QJsonValue root = documents->value(0).value;
    if (!root.isObject() && !documents->isEmpty())
        return badKubeconfig(file, Tr::tr("It does not hold clusters, users and contexts."));

    // Unquoted names such as 2024 arrive as numbers.
    const auto nameIn = [](const QJsonValue &value) { return value.toVariant().toString(); };
    const auto addEntries = [&](QMap<QString, Entry> &entries, const QString &kind) {
        const QJsonArray list = root[kind + u's'].toArray();
        for (const QJsonValue item : list) {
            if (!entries.contains(nameIn(item["name"])))
                entries.insert(nameIn(item["name"]), {item[kind].toObject(), file});
        }
    };
    addEntries(m_clusters, "cluster");
    addEntries(m_users, "user");
    addEntries(m_contexts, "context");
    if (m_current.isEmpty())
        m_current = nameIn(root["current-context"]);
    m_files.append(file);
    return Ok();
}

QString Kubeconfig::serverOf(const QString &context) const
{
    const QString cluster = m_contexts.value(context).fields.value("cluster").toVariant().toString();
    return QUrl(m_clusters.value(cluster).fields.value("server").toString()).toDisplayString(QUrl::RemoveUserInfo);
}

QString Kubeconfig::userOf(const QString &context) const
{
    return m_contexts.value(context).fields.value("user").toVariant().toString();
}

Result<net::Endpoint> Kubeconfig::endpoint(const QString &context) const
{
    if (!m_contexts.contains(context)) {
        const QString cause =
            context.isEmpty() ? Tr::tr("It sets no current-context.") : Tr::tr("It has no context “%1”.").arg(context);
        Error error = badKubeconfig(listed(m_files), cause);
        if (!m_contexts.isEmpty())
            error.advice = Tr::tr("Choose one with --context: %1.").arg(listed(contexts()));
        return error;
    }
    const Entry entry = m_contexts[context];
    const QString clusterName = entry.fields["cluster"].toVariant().toString();
    const QString userName = userOf(context);
    if (!m_clusters.contains(clusterName))
        return badKubeconfig(entry.file, Tr::tr("It has no cluster “%1”.").arg(clusterName));
    if (!userName.isEmpty() && !m_users.contains(userName))
        return badKubeconfig(entry.file, Tr::tr("It has no user “%1”.").arg(userName));

    net::Endpoint endpoint;
    endpoint.system = Tr::tr("The Kubernetes API server");
    endpoint.trustAdvice =
        Tr::tr("Check the certificate-authority of cluster “%1” in the kubeconfig.").arg(clusterName);
    endpoint.signInAdvice = Tr::tr("Renew the token or certificate of user “%1” in the kubeconfig.").arg(userName);
    const Entry cluster = m_clusters[clusterName];
    const Entry user = m_users.value(userName);
    if (const Status applied = applyCluster(endpoint, cluster.fields, cluster.file); !applied)
        return applied.error();
    if (const Status applied = applyUser(endpoint, user.fields, user.file); !applied)
        return applied.error();
    return endpoint;
}

} // namespace tenure::kube
