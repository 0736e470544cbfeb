#include "Sandbox.h"

#include "Await.h"
#include "Registry.h"
#include "base/TextFile.h"
#include "kube/Kubeconfig.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonDocument>
#include <QTimer>

#include <csignal>
#include <sys/prctl.h>

namespace tenure::test {
namespace {

using namespace std::chrono_literals;

/// Unlike QTest::qWaitFor(), this uses no processor time between checks.
bool runEventsUntil(const std::function<bool()> &done, std::chrono::milliseconds patience)
{
    const QDeadlineTimer deadline(patience);
    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout(&loop, [&] {
        if (done() || deadline.hasExpired())
            loop.quit();
    });
    poll.start(10ms);
    loop.exec();
    return done();
}

net::Response sendBlocking(net::HttpClient &client, const QByteArray &method, const QString &path,
                           const QJsonObject &body, const QByteArray &type)
{
    const bool hasBody = !body.isEmpty() || method == "PUT";
    const auto response = resultOf(client.send({method, path, hasBody ? compactJson(body) : QByteArray(), type}));
    return response ? *response : net::Response{0, response.error().text().toUtf8()};
}

} // namespace

Sandbox::Sandbox() = default;

Sandbox::~Sandbox()
{
    m_scope.close();
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.terminate();
    m_process.waitForFinished();
}

Status Sandbox::startWithPlantedFaults(const QStringList &extraArguments)
{
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(programPath("tenure-sandbox"), QStringList{"up", "--dir", m_directory.path()} + extraArguments);
    const QString file = m_directory.filePath("env");
    runEventsUntil([&] { return QFile::exists(file) || m_process.state() == QProcess::NotRunning; }, 30min);
    if (!QFile::exists(file))
        return Error(Error::Kind::Failed, "The sandbox did not start: " + QString::fromUtf8(m_process.readAll()));
    return join(m_directory.path());
}

Status Sandbox::join(const QString &directory)
{
    const Result<QString> exports = readTextFile(directory + "/env");
    if (!exports)
        return exports.error();
    for (const QString &line : exports->split(u'\n', Qt::SkipEmptyParts))
        m_variables.insert(line.section(u'=', 0, 0).section(u' ', 1), line.section(u'=', 1).remove(u'\''));

    const auto config = kube::Kubeconfig::load(kubeconfig());
    const auto cluster = config ? config->endpoint("sandbox") : config.error();
    const Result<QString> tokens = readTextFile(m_variables.value("CRAY_CREDENTIALS"));
    if (!cluster || !tokens)
        return cluster ? tokens.error() : cluster.error();
    m_kube = std::make_unique<kube::Client>(m_scope, *cluster);

    net::Endpoint gateway;
    gateway.system = "The gateway";
    gateway.base = QUrl(m_variables.value("TENURE_GATEWAY"));
    gateway.tls.setCaCertificates(QSslCertificate::fromPath(m_variables.value("TENURE_GATEWAY_CA")));
    gateway.token = [token = QJsonDocument::fromJson(tokens->toUtf8()).object().value("access_token").toString()] {
        return Result<QString>(token);
    };
    m_gateway = std::make_unique<net::HttpClient>(m_scope, gateway);
    return Ok();
}

QProcessEnvironment Sandbox::environment() const
{
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : m_variables.asKeyValueRange())
        all.insert(name, value);
    return all;
}

void Sandbox::exportEnvironment() const
{
    for (const auto &[name, value] : m_variables.asKeyValueRange())
        qputenv(qPrintable(name), value.toLocal8Bit());
}

QString Sandbox::kubeconfig() const
{
    return m_variables.value("KUBECONFIG");
}

kube::Client &Sandbox::kube()
{
    return *m_kube;
}

net::Response Sandbox::api(const QByteArray &method, const QString &path, const QJsonObject &body,
                           QByteArray contentType)
{
    if (contentType.isEmpty())
        contentType = method == "PATCH" ? "application/merge-patch+json" : "application/json";
    return sendBlocking(m_kube->http(), method, path, body, contentType);
}

QJsonObject Sandbox::get(const QString &path)
{
    const net::Response response = api("GET", path);
    return response.ok() ? QJsonDocument::fromJson(response.body).object() : QJsonObject();
}

net::Response Sandbox::gateway(const QByteArray &method, const QString &path, const QJsonObject &body)
{
    return sendBlocking(*m_gateway, method, path, body, "application/json");
}

QStringList Sandbox::groupMembers(const QString &label)
{
    const net::Response response = gateway("GET", "/apis/smd/hsm/v2/groups/" + net::encoded(label) + "/members");
    QStringList members = toStringList(QJsonDocument::fromJson(response.body).object().value("ids"));
    members.sort();
    return members;
}

void Sandbox::setFaults(const QJsonObject &faults)
{
    const net::Response response = gateway("PUT", "/sandbox/faults", faults);
    QVERIFY2(response.ok(), response.body.constData());
}

kube::ExecResult Sandbox::slurm(const QString &cluster, const QStringList &command)
{
    const QString deployment = cluster == "user" ? "slurmctld" : cluster + "-slurmctld";
    const auto pods = kube::Resource("v1", "pods").labelled("app.kubernetes.io/instance=" + deployment);
    for (const auto &pod : get(pods.listPath()).value("items").toArray()) {
        const QJsonValue metadata = pod.toObject().value("metadata");
        if (metadata["deletionTimestamp"].isString())
            continue;
        const kube::Container container{metadata["namespace"].toString(), metadata["name"].toString(), "slurmctld"};
        const auto result = resultOf(kube::exec(*m_kube, container, command));
        return result ? *result : kube::ExecResult{-1, {}, result.error().text()};
    }
    return {-1, {}, "There is no pod of " + deployment};
}

Sandbox::Run Sandbox::tenurectl(const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setProcessEnvironment(environment());
    process.start(programPath("tenurectl"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = runEventsUntil([&process] { return process.state() == QProcess::NotRunning; }, 5min);
    const bool exited =
        ended && process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tenure::test
