#include "ExecPlugin.h"

#include "base/Json.h"
#include "base/Tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include <unistd.h>

namespace tenure::kube {
namespace {

constexpr auto stablePluginApi = "client.authentication.k8s.io/v1";
constexpr auto betaPluginApi = "client.authentication.k8s.io/v1beta1";
constexpr qsizetype maxMessageLength = 2000;
constexpr qint64 maxPluginOutput = qint64(1) << 20;

/// A program started from a desktop's menu lacks the folders that a shell's profile adds to PATH.
QStringList pluginFolders()
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const char *usual : {".krew/bin", ".local/bin", "bin", "go/bin", "/usr/local/bin", "/snap/bin"})
        folders.append(QDir::home().absoluteFilePath(usual));
    folders.removeDuplicates();
    return folders;
}

} // namespace

Result<std::shared_ptr<net::Credentials>> ExecPlugin::from(const ConfigEntry &exec, const ConfigEntry &cluster,
                                                           bool usesTerminal)
{
    const QString version = exec.text("apiVersion");
    const QString mode = exec.text("interactiveMode");
    if (exec.text("command").isEmpty())
        return exec.fault(Tr::tr("A user's exec has no command."));
    if (version != stablePluginApi && version != betaPluginApi)
        return exec.fault(Tr::tr("A user's exec needs the apiVersion %1 or %2.").arg(stablePluginApi, betaPluginApi));
    if (!QStringList{"Never", "IfAvailable", "Always"}.contains(mode) && !(mode.isEmpty() && version == betaPluginApi))
        return exec.fault(Tr::tr("A user's exec needs the interactiveMode Never, IfAvailable or Always."));
    const auto plugin = std::make_shared<ExecPlugin>();
    plugin->m_exec = exec;
    plugin->m_cluster = cluster;
    plugin->m_usesTerminal = usesTerminal;
    return std::shared_ptr<net::Credentials>(plugin);
}

bool ExecPlugin::isInteractive() const
{
    return m_usesTerminal && isatty(STDIN_FILENO) != 0 && m_exec.text("interactiveMode") != u"Never";
}

QByteArray ExecPlugin::execInfo() const
{
    QJsonObject spec{{"interactive", isInteractive()}};
    if (m_exec.fields["provideClusterInfo"].toBool()) {
        QJsonObject cluster;
        for (const char *key :
             {"server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"})
            cluster.insert(key, m_cluster.fields[key]);
        if (const auto authority = m_cluster.pem("certificate-authority"); authority && !authority->isEmpty())
            cluster["certificate-authority-data"] = QString::fromLatin1(authority->toBase64());
        const QJsonArray extensions = m_cluster.fields["extensions"].toArray();
        for (const auto &item : extensions) {
            const QJsonValue extension = item;
            if (extension["name"] == "client.authentication.k8s.io/exec")
                cluster["config"] = extension["extension"];
        }
        spec["cluster"] = cluster;
    }
    return compactJson({{"apiVersion", m_exec.text("apiVersion")}, {"kind", "ExecCredential"}, {"spec", spec}});
}

Task<Result<net::Grant>> ExecPlugin::fetch()
{
    if (m_exec.text("interactiveMode") == u"Always" && !isInteractive()) {
        co_return failure(Tr::tr("It needs a terminal (interactiveMode: Always)."),
                          Tr::tr("Sign in with kubectl in a terminal, and set interactiveMode to IfAvailable."));
    }
    const QString command = m_exec.text("command");
    const QString program =
        QStandardPaths::findExecutable(command.contains(u'/') ? m_exec.resolve(command) : command, pluginFolders());
    if (program.isEmpty())
        co_return failure(Tr::tr("It is not installed, or not executable."), m_exec.text("installHint").trimmed());

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", pluginFolders().join(QDir::listSeparator()));
    const QJsonArray variables = m_exec.fields.value("env").toArray();
    for (const auto &item : variables) {
        const ConfigEntry variable{item.toObject(), {}};
        environment.insert(variable.text("name"), variable.text("value"));
    }
    environment.insert("KUBERNETES_EXEC_INFO", QString::fromUtf8(execInfo()));

    auto *process = new QProcess(this);
    process->setProcessEnvironment(environment);
    if (m_usesTerminal)
        process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    if (isInteractive())
        process->setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process->setStandardInputFile(QProcess::nullDevice());
    const auto ended = scope().pending<Ok>();
    connect(process, &QProcess::finished, this, [ended] { ended.finish(Ok()); });
    connect(process, &QProcess::errorOccurred, this, [ended] { ended.finish(Ok()); });
    connect(process, &QProcess::readyReadStandardError, this, [this, process] {
        setMessages((messages() + QString::fromUtf8(process->readAllStandardError())).right(maxMessageLength));
    });
    connect(process, &QProcess::readyReadStandardOutput, this, [process] {
        if (process->bytesAvailable() > maxPluginOutput)
            process->kill();
    });
    process->start(program, m_exec.fields.value("args").toVariant().toStringList());

    const Status waited = co_await ended;
    process->disconnect(this);
    process->deleteLater();
    if (!waited) {
        process->kill();
        process->waitForFinished();
        co_return waited.error();
    }
    if (process->error() != QProcess::UnknownError)
        co_return failure(process->errorString() + u'.');
    if (process->exitCode() != 0)
        co_return failure(Tr::tr("It ended with status %1.").arg(process->exitCode()));
    co_return grantIn(process->readAllStandardOutput());
}

Result<net::Grant> ExecPlugin::grantIn(const QByteArray &output) const
{
    const QJsonObject reply = QJsonDocument::fromJson(output).object();
    if (reply["kind"] != "ExecCredential" || reply["apiVersion"] != m_exec.text("apiVersion"))
        return failure(Tr::tr("It printed no ExecCredential of %1.").arg(m_exec.text("apiVersion")));
    const ConfigEntry status{reply["status"].toObject(), {}};
    net::Grant grant{.token = status.text("token"),
                     .expiresAt = QDateTime::fromString(status.text("expirationTimestamp"), Qt::ISODate)};
    const QByteArray certificates = status.text("clientCertificateData").toUtf8();
    const QByteArray key = status.text("clientKeyData").toUtf8();
    if (certificates.isEmpty() && key.isEmpty())
        return grant.token.isEmpty() ? failure(Tr::tr("It gave neither a token nor a certificate.")) : Result(grant);
    const auto certificate = net::ClientCertificate::fromPem(certificates, key);
    if (!certificate)
        return failure(certificate.error().summary);
    grant.certificate = *certificate;
    return grant;
}

Error ExecPlugin::failure(const QString &cause, const QString &advice) const
{
    QString summary = Tr::tr("The kubeconfig's credential plugin “%1” failed. %2").arg(m_exec.text("command"), cause);
    if (!messages().trimmed().isEmpty())
        summary += u' ' + Tr::tr("It said: “%1”.").arg(messages().trimmed());
    return {Error::Kind::Unauthenticated, summary,
            advice.isEmpty() ? Tr::tr("Check that kubectl works with this context.") : advice};
}

} // namespace tenure::kube
