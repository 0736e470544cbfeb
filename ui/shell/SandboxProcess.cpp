#include "SandboxProcess.h"

#include "base/TextFile.h"
#include "base/Tr.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace tenure::ui {

SandboxProcess::~SandboxProcess()
{
    m_process.disconnect(this);
    m_process.terminate();
    m_process.waitForFinished();
}

void SandboxProcess::start()
{
    const QString name = "tenure-sandbox";
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    connect(&m_process, &QProcess::errorOccurred, this, [this, name](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail(Tr::tr("%1 is neither beside this program nor on PATH.").arg(name));
    });
    connect(&m_process, &QProcess::finished, this,
            [this] { fail(QString::fromUtf8(m_process.readAllStandardError()).trimmed()); });
    m_poll.callOnTimeout(this, &SandboxProcess::lookForEnvironment);
    m_poll.start(std::chrono::milliseconds(50));
    // A window that is killed runs no destructor, but its end of the pipe closes.
    m_process.start(beside.isEmpty() ? name : beside, {"up", "--dir", m_folder.path(), "--until-eof"});
}

void SandboxProcess::lookForEnvironment()
{
    const auto text = readTextFile(m_folder.filePath("env"));
    if (!text)
        return;
    m_poll.stop();
    const auto valueOf = [&text](const QString &variable) {
        const QRegularExpression line("^export " + variable + "=(['\"]?)(.*)\\1$", QRegularExpression::MultilineOption);
        return line.match(*text).captured(2).replace(R"('\'')", "'");
    };
    emit ready({.kubeconfig = valueOf("KUBECONFIG"),
                .gateway = {valueOf("TENURE_GATEWAY"), valueOf("TENURE_GATEWAY_CA"), valueOf("CRAY_CREDENTIALS")}});
}

void SandboxProcess::fail(const QString &cause)
{
    m_poll.stop();
    emit failed({Error::Kind::Failed, Tr::tr("The sandbox is not running. %1").arg(cause)});
}

} // namespace tenure::ui
