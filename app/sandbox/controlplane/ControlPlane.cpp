#include "ControlPlane.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "sandbox/common/Api.h"
#include "sandbox/common/Cache.h"
#include "sandbox/common/Process.h"

#include <QStandardPaths>
#include <QTcpServer>

namespace tenure::sandbox {
namespace {

enum Port { EtcdClients, EtcdPeers, ApiServer, PortCount };

constexpr auto kubeconfigTemplate = R"(
apiVersion: v1
kind: Config
current-context: sandbox
clusters: [{name: sandbox, cluster: {server: "${server}", certificate-authority-data: "${authority}"}}]
users:
- {name: admin, user: {token: "${token}"}}
- {name: tenant-admin, user: {token: "${tenantToken}"}}
contexts:
- {name: sandbox, context: {cluster: sandbox, user: admin}}
- {name: sandbox-tenant, context: {cluster: sandbox, user: tenant-admin}}
)";

QStringList freePorts()
{
    QStringList ports;
    std::array<QTcpServer, PortCount> holders;
    for (QTcpServer &holder : holders) {
        holder.listen(QHostAddress::LocalHost);
        ports.append(QString::number(holder.serverPort()));
    }
    return ports;
}

QString loopbackUrl(const QString &port)
{
    return "https://127.0.0.1:" + port;
}

Task<Status> waitForPath(kube::Client &client, QString path)
{
    const std::chrono::milliseconds pause(50);
    for (;;) {
        if (const ApiReply reply = co_await call(client, "GET", path); reply.ok())
            co_return Ok();
        if (const Status slept = co_await client.scope().sleep(pause); !slept)
            co_return slept;
    }
}

/// The API server holds each creation back for two seconds while its CRD is less than five seconds old, in
/// case other servers are behind. There are none.
Task<> backdate(kube::Client &client, QJsonObject definition)
{
    const QString path = collectionOf(definition).path(nameOf(definition) + "/status");
    const ApiReply reply = co_await call(client, "GET", path);
    QList<QJsonObject> conditions = objectsAt(reply.body, "status.conditions");
    for (QJsonObject &condition : conditions)
        condition["lastTransitionTime"] = QDateTime::currentDateTimeUtc().addSecs(-60).toString(Qt::ISODate);
    QJsonObject patch;
    put(patch, "status.conditions", toArray(conditions));
    co_await call(client, "PATCH", path, patch);
}

} // namespace

ControlPlane::ControlPlane(Scope &scope, const QDir &directory, Authority authority)
    : m_scope(scope), m_directory(directory), m_authority(std::move(authority)), m_ports(freePorts())
{
}

kube::Client &ControlPlane::client(const QString &user)
{
    std::unique_ptr<kube::Client> &client = m_clients[user];
    if (!client) {
        const QString token = m_tokens[user] = randomSecret();
        net::Endpoint endpoint;
        endpoint.system = Tr::tr("The sandbox's API server");
        endpoint.base = QUrl(loopbackUrl(m_ports[ApiServer]));
        endpoint.tls = m_authority.clientTls();
        endpoint.token = [token] { return Result<QString>(token); };
        client = std::make_unique<kube::Client>(m_scope, endpoint);
    }
    return *client;
}

Status ControlPlane::findPrograms()
{
    QStringList folders = qEnvironmentVariable("PATH").split(u':') + cachedFolders("kubernetes/bin");
    folders.prepend(qEnvironmentVariable("KUBEBUILDER_ASSETS"));
    folders.removeAll(QString());
    QStringList missing;
    for (const char *program : {"etcd", "kube-apiserver", "kube-controller-manager"}) {
        const QString path = QStandardPaths::findExecutable(program, folders);
        if (path.isEmpty())
            missing.append(program);
        m_programs.insert(program, path);
    }
    if (missing.isEmpty())
        return Ok();
    return Error(Error::Kind::NotFound, Tr::tr("The sandbox cannot find %1.").arg(missing.join(", ")), setupAdvice());
}

Status ControlPlane::writeCredentials()
{
    const QString tenantToken = randomSecret();
    QString tokens = tenantToken + ",tenant-admin,tenant-admin\n";
    for (const auto &[user, token] : m_tokens.asKeyValueRange())
        tokens += QString("%1,%2,%2,system:masters\n").arg(token, user);
    const Identity server = m_authority.issue("kube-apiserver", "Tenure");
    const Identity admin = m_authority.issue("admin", "system:masters");
    const QJsonObject config =
        manifest(kubeconfigTemplate, {{"server", loopbackUrl(m_ports[ApiServer])},
                                      {"authority", QString::fromLatin1(m_authority.certificate().toBase64())},
                                      {"token", m_tokens.value("admin")},
                                      {"tenantToken", tenantToken}});
    const QMap<QString, QString> files{{"pki/ca.crt", m_authority.certificate()},
                                       {"pki/server.crt", server.certificate},
                                       {"pki/server.key", server.key},
                                       {"pki/admin.crt", admin.certificate},
                                       {"pki/admin.key", admin.key},
                                       {"pki/tokens.csv", tokens},
                                       {"kubeconfig", toYaml(config)}};
    for (const auto &[name, text] : files.asKeyValueRange()) {
        if (const Status written = writeTextFile(m_directory.filePath(name), text); !written)
            return written;
    }
    return Ok();
}

QObject *ControlPlane::run(const QString &program, const QStringList &arguments)
{
    const QString log = m_directory.filePath("logs/" + program + ".log");
    auto *process = new Process(this);
    // Nothing of the caller's, such as a proxy or ETCD_* settings, may steer these programs.
    QProcessEnvironment environment;
    environment.insert("HOME", m_directory.path());
    environment.insert("GOGC", "200");
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_directory.path());
    process->setProcessChannelMode(QProcess::MergedChannels);
    process->setStandardOutputFile(log);
    connect(process, &QProcess::stateChanged, this, [this, program, log](QProcess::ProcessState state) {
        if (state != QProcess::NotRunning)
            return;
        const Result<QString> text = readTextFile(log);
        const QString last = text ? text->trimmed().section(u'\n', -1) : QString();
        emit failed(Error(Error::Kind::Failed, Tr::tr("The sandbox's %1 has stopped: %2").arg(program, last),
                          Tr::tr("See %1.").arg(log)));
    });
    process->start(m_programs.value(program), arguments);
    return process;
}

Task<Status> ControlPlane::start()
{
    kube::Client &admin = client("admin");
    if (const Status found = findPrograms(); !found)
        co_return found;
    if (const Status written = writeCredentials(); !written)
        co_return written;

    const QString etcd = loopbackUrl(m_ports[EtcdClients]);
    const QString peers = loopbackUrl(m_ports[EtcdPeers]);
    QStringList etcdArguments{"--data-dir=etcd",
                              "--unsafe-no-fsync",
                              "--log-level=error",
                              "--heartbeat-interval=20",
                              "--election-timeout=100",
                              "--listen-client-urls=" + etcd,
                              "--advertise-client-urls=" + etcd,
                              "--listen-peer-urls=" + peers,
                              "--initial-advertise-peer-urls=" + peers,
                              "--initial-cluster=default=" + peers};
    for (const char *option :
         {"cert-file=pki/server.crt", "key-file=pki/server.key", "trusted-ca-file=pki/ca.crt", "client-cert-auth"})
        etcdArguments << QString("--") + option << QString("--peer-") + option;
    run("etcd", etcdArguments);
    startApiServer();
    co_return co_await waitForPath(admin, "/readyz");
}

void ControlPlane::startApiServer()
{
    const QStringList arguments{"--etcd-servers=" + loopbackUrl(m_ports[EtcdClients]),
                                "--etcd-cafile=pki/ca.crt",
                                "--etcd-certfile=pki/server.crt",
                                "--etcd-keyfile=pki/server.key",
                                "--bind-address=127.0.0.1",
                                "--advertise-address=127.0.0.1",
                                "--secure-port=" + m_ports[ApiServer],
                                "--tls-cert-file=pki/server.crt",
                                "--tls-private-key-file=pki/server.key",
                                "--client-ca-file=pki/ca.crt",
                                "--token-auth-file=pki/tokens.csv",
                                "--authorization-mode=RBAC",
                                "--service-account-issuer=https://kubernetes.default.svc",
                                "--service-account-key-file=pki/server.key",
                                "--service-account-signing-key-file=pki/server.key",
                                "--service-cluster-ip-range=10.16.0.0/16",
                                "--kubelet-client-certificate=pki/server.crt",
                                "--kubelet-client-key=pki/server.key",
                                "--kubelet-certificate-authority=pki/ca.crt",
                                "--kubelet-preferred-address-types=InternalIP",
                                "--endpoint-reconciler-type=none",
                                "--disable-admission-plugins=ServiceAccount",
                                "--enable-priority-and-fairness=false",
                                "--profiling=false"};
    m_apiServer = run("kube-apiserver", arguments);
}

void ControlPlane::setApiServerDown(bool isDown)
{
    if (isDown)
        delete std::exchange(m_apiServer, nullptr);
    else if (!m_apiServer)
        startApiServer();
}

Task<Status> ControlPlane::define(QList<QJsonObject> definitions)
{
    kube::Client &admin = client("admin");
    if (const Status created = co_await createAll(admin, definitions); !created)
        co_return created;
    for (const QJsonObject &definition : std::as_const(definitions)) {
        const QString version = textAt(objectsAt(definition, "spec.versions").constLast(), "name");
        const kube::Resource resource(textAt(definition, "spec.group") + u'/' + version,
                                      textAt(definition, "spec.names.plural"));
        if (const Status served = co_await waitForPath(admin, resource.path()); !served)
            co_return served;
        co_await backdate(admin, definition);
    }
    const QString controllers = "namespace,garbagecollector,job,deployment,replicaset,resourcequota,pvc-protection,"
                                "clusterrole-aggregation";
    run("kube-controller-manager", {"--kubeconfig=kubeconfig", "--secure-port=0", "--leader-elect=false",
                                    "--kube-api-qps=500", "--kube-api-burst=1000", "--controllers=" + controllers});
    co_return Ok();
}

} // namespace tenure::sandbox
