#include "Kubeconfig.h"

#include "ExecPlugin.h"
#include "OidcProvider.h"
#include "base/Json.h"
#include "base/TextFile.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "net/Proxy.h"

#include <QDir>
#include <QSslSocket>

namespace tenure::kube {
namespace {

QUrl serverUrl(const ConfigEntry &cluster)
{
    const QString server = cluster.text("server");
    return QUrl(server.isEmpty() || server.contains("://") ? server : "http://" + server);
}

Status applyCluster(net::Endpoint &endpoint, const ConfigEntry &cluster)
{
    endpoint.base = serverUrl(cluster);
    if (endpoint.base.host().isEmpty() || !QStringList{"https", "http"}.contains(endpoint.base.scheme()))
        return cluster.fault(Tr::tr("The cluster's server is not an https:// address."));
    const auto proxy = net::checkedProxy(cluster.text("proxy-url"), endpoint.base);
    if (!proxy)
        return proxy.error();
    endpoint.proxy = *proxy;
    endpoint.serverName = cluster.text("tls-server-name");
    if (cluster.fields["disable-compression"].toBool())
        endpoint.headers.emplaceBack("Accept-Encoding", "identity");

    const auto pem = cluster.pem("certificate-authority");
    if (!pem)
        return pem.error();
    if (cluster.fields["insecure-skip-tls-verify"].toBool()) {
        if (!pem->isEmpty())
            return cluster.fault(Tr::tr("It sets both a certificate-authority and insecure-skip-tls-verify."));
        endpoint.tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    } else if (!pem->isEmpty()) {
        const auto authorities = QSslCertificate::fromData(*pem);
        if (authorities.isEmpty())
            return cluster.fault(Tr::tr("Its certificate-authority is not a PEM certificate."));
        endpoint.tls.setCaCertificates(authorities);
    }
    return Ok();
}

Status applyCertificate(net::Endpoint &endpoint, const ConfigEntry &user)
{
    const auto certificates = user.pem("client-certificate");
    if (!certificates || certificates->isEmpty())
        return statusOf(certificates);
    const auto key = user.pem("client-key");
    if (!key)
        return key.error();
    const auto certificate = net::ClientCertificate::fromPem(*certificates, *key);
    if (!certificate)
        return user.fault(certificate.error().summary);
    certificate->addTo(endpoint.tls);
    return Ok();
}

Status applyImpersonation(net::Endpoint &endpoint, const ConfigEntry &user)
{
    const qsizetype before = endpoint.headers.size();
    const auto add = [&endpoint](const QString &name, const QStringList &values) {
        for (const QString &value : values) {
            if (!value.isEmpty())
                endpoint.headers.emplaceBack("Impersonate-" + name.toLatin1(), value.toUtf8());
        }
    };
    add("Uid", {user.text("as-uid")});
    add("Group", user.fields["as-groups"].toVariant().toStringList());
    const QJsonObject extra = user.fields["as-user-extra"].toObject();
    for (auto it = extra.begin(); it != extra.end(); ++it)
        add("Extra-" + net::encoded(it.key()), it->toVariant().toStringList());
    if (endpoint.headers.size() > before && user.text("as").isEmpty())
        return user.fault(Tr::tr("It sets as-uid, as-groups or as-user-extra without “as”."));
    add("User", {user.text("as")});
    return Ok();
}

Status applyToken(net::Endpoint &endpoint, const ConfigEntry &user)
{
    const QString token = user.text("token").trimmed();
    const QString file = user.text("tokenFile");
    const bool hasToken = !token.isEmpty() || !file.isEmpty();
    if (!user.text("username").isEmpty() || !user.text("password").isEmpty()) {
        if (hasToken)
            return user.fault(Tr::tr("A user has both a token and a username or password."));
        const QString pair = user.text("username") + u':' + user.text("password");
        endpoint.headers.emplaceBack("Authorization", "Basic " + pair.toUtf8().toBase64());
    } else if (hasToken) {
        endpoint.token = [user, token, file]() -> Result<QString> {
            const auto text = file.isEmpty() ? Result<QString>(token) : readTextFile(user.resolve(file));
            if (!text && token.isEmpty())
                return Error(Error::Kind::Unauthenticated, user.fault(text.error().summary).text());
            return text && !text->trimmed().isEmpty() ? text->trimmed() : token;
        };
    }
    return Ok();
}

Status applyUser(net::Endpoint &endpoint, const ConfigEntry &user, const ConfigEntry &cluster, bool usesTerminal)
{
    if (Status applied = applyImpersonation(endpoint, user); !applied || endpoint.base.scheme() != u"https")
        return applied;
    for (const auto apply : {applyToken, applyCertificate}) {
        if (Status applied = apply(endpoint, user); !applied)
            return applied;
    }
    const bool hasPlugin = user.fields["exec"].isObject();
    const bool hasProvider = user.fields["auth-provider"].isObject();
    if (hasPlugin && hasProvider)
        return user.fault(Tr::tr("A user has both exec and auth-provider."));
    if (!hasPlugin && !hasProvider)
        return Ok();
    const auto credentials = hasPlugin ? ExecPlugin::from(user.part("exec"), cluster, usesTerminal)
                                       : OidcProvider::from(user.part("auth-provider"));
    const bool hasOwn =
        endpoint.token || !user.text("username").isEmpty() || (hasPlugin && !endpoint.tls.localCertificate().isNull());
    if (credentials && !hasOwn)
        endpoint.credentials = *credentials;
    return statusOf(credentials);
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
    ConfigEntry root{{}, file};
    const auto text = readTextFile(file);
    if (!text)
        return root.fault(text.error().text());
    const auto documents = parseYaml(*text);
    if (!documents)
        return root.fault(documents.error().summary);
    root.fields = documents->value(0).value.toObject();
    const bool isOtherKind = !root.text("kind").isEmpty() && root.text("kind") != u"Config";
    if (isOtherKind || (!documents->isEmpty() && !documents->first().value.isObject()))
        return root.fault(Tr::tr("It does not hold clusters, users and contexts."));

    const QList<std::pair<QString, QMap<QString, ConfigEntry> *>> kinds{
        {"cluster", &m_clusters}, {"user", &m_users}, {"context", &m_contexts}};
    for (const auto &[kind, entries] : kinds) {
        QSet<QString> names;
        const QJsonArray list = root.fields.value(kind + u's').toArray();
        for (const auto &item : list) {
            const ConfigEntry named{item.toObject(), file};
            const QString name = named.text("name");
            if (names.contains(name))
                return root.fault(Tr::tr("Two of its “%1s” are named “%2”.").arg(kind, name));
            names.insert(name);
            if (!entries->contains(name))
                entries->insert(name, named.part(kind));
        }
    }
    if (m_current.isEmpty())
        m_current = root.text("current-context");
    m_files.append(file);
    return Ok();
}

QString Kubeconfig::serverOf(const QString &context) const
{
    return serverUrl(m_clusters.value(m_contexts.value(context).text("cluster"))).toDisplayString(QUrl::RemoveUserInfo);
}

QString Kubeconfig::userOf(const QString &context) const
{
    const QString user = m_contexts.value(context).text("user");
    const QString impersonated = m_users.value(user).text("as");
    return impersonated.isEmpty() ? user : user + " → " + impersonated;
}

QString Kubeconfig::namespaceOf(const QString &context) const
{
    return m_contexts.value(context).text("namespace");
}

Result<net::Endpoint> Kubeconfig::endpoint(const QString &context, bool usesTerminal) const
{
    if (!m_contexts.contains(context)) {
        const QString cause =
            context.isEmpty() ? Tr::tr("It sets no current-context.") : Tr::tr("It has no context “%1”.").arg(context);
        Error error = ConfigEntry{{}, listed(m_files)}.fault(cause);
        if (!m_contexts.isEmpty())
            error.advice = Tr::tr("Choose one with --context: %1.").arg(listed(contexts()));
        return error;
    }
    const ConfigEntry entry = m_contexts[context];
    const QString clusterName = entry.text("cluster");
    const QString userName = entry.text("user");
    if (!m_clusters.contains(clusterName))
        return entry.fault(Tr::tr("It has no cluster “%1”.").arg(clusterName));

    net::Endpoint endpoint;
    endpoint.system = Tr::tr("The Kubernetes API server");
    endpoint.pulsePath = "/version";
    endpoint.trustAdvice =
        Tr::tr("Check the certificate-authority of cluster “%1” in the kubeconfig.").arg(clusterName);
    endpoint.signInAdvice = Tr::tr("Renew the token or certificate of user “%1” in the kubeconfig.").arg(userName);
    const ConfigEntry cluster = m_clusters[clusterName];
    if (const Status applied = applyCluster(endpoint, cluster); !applied)
        return applied.error();
    // Without TLS no credentials are sent, so none are missed.
    if (!userName.isEmpty() && !m_users.contains(userName) && endpoint.base.scheme() == u"https")
        return entry.fault(Tr::tr("It has no user “%1”.").arg(userName));
    if (const Status applied = applyUser(endpoint, m_users.value(userName), cluster, usesTerminal); !applied)
        return applied.error();
    return endpoint;
}

} // namespace tenure::kube
