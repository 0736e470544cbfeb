#include "Launched.h"

#include "Measure.h"

#include <QSocketNotifier>

#include <pty.h>
#include <unistd.h>
#include <utmp.h>

namespace tenure::test {
namespace {

QString processFile(qint64 process, const char *name)
{
    QFile file(QString("/proc/%1/%2").arg(QString::number(process), name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Launched::Launched(QProcessEnvironment environment, const QString &pane, const QString &probe)
{
    environment.insert("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath());
    environment.insert("QT_QPA_GENERIC_PLUGINS", probe);
    QObject::connect(&m_process, &QProcess::readyRead, &m_process, [this] { m_output += m_process.readAll(); });
    start(environment, programPath("tenure"), {"--pane", pane});
}

Launched::Launched(QProcessEnvironment environment, const QStringList &command)
{
    int side = -1;
    const winsize size{50, 160, 0, 0};
    if (openpty(&m_terminal, &side, nullptr, nullptr, &size) != 0)
        qFatal("There is no terminal to be had");
    auto *notifier = new QSocketNotifier(m_terminal, QSocketNotifier::Read, &m_process);
    QObject::connect(notifier, &QSocketNotifier::activated, &m_process, [this] {
        QByteArray bytes(1 << 16, 0);
        m_output += bytes.first(std::max<qsizetype>(0, read(m_terminal, bytes.data(), size_t(bytes.size()))));
    });
    m_process.setChildProcessModifier([side] { login_tty(side); });
    environment.insert("TERM", "xterm-256color");
    start(environment, command.first(), command.mid(1));
    close(side);
}

Launched::~Launched()
{
    m_process.kill();
    m_process.waitForFinished();
    qDeleteAll(m_process.findChildren<QSocketNotifier *>());
    if (m_terminal >= 0)
        close(m_terminal);
}

void Launched::start(QProcessEnvironment environment, const QString &program, const QStringList &arguments)
{
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        environment.insert(variable, m_home.path());
    m_process.setProcessEnvironment(environment);
    m_clock.start();
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        qFatal("%s does not start", qPrintable(program));
}

double Launched::timeUntil(const QByteArray &text)
{
    QTimer wake;
    wake.start(std::chrono::seconds(1));
    while (!m_output.contains(text)) {
        if (m_clock.hasExpired(patience) || m_process.state() == QProcess::NotRunning)
            qFatal("“%s” did not come: %s", text.constData(), m_process.readAllStandardError().constData());
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return millisecondsOf(m_clock);
}

double Launched::takeLongestPause()
{
    double longest = 0;
    for (const QByteArray &line : std::exchange(m_output, {}).split('\n')) {
        if (line.startsWith("pause "))
            longest = std::max(longest, line.split(' ').last().toDouble());
    }
    return longest;
}

double Launched::memory(const QString &field) const
{
    const QString status = processFile(m_process.processId(), "status");
    return status.section(field + u':', 1).section("kB", 0, 0).toDouble() / 1024;
}

double Launched::processorMilliseconds() const
{
    const QStringList fields = processFile(m_process.processId(), "stat").section(") ", 1).split(u' ');
    return (fields[11].toDouble() + fields[12].toDouble()) * 1000 / double(sysconf(_SC_CLK_TCK));
}

} // namespace tenure::test
