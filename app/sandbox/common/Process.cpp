#include "Process.h"

#include <QSet>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace tenure::sandbox {
namespace {

QSet<Process *> &livingProcesses()
{
    static QSet<Process *> processes;
    return processes;
}

} // namespace

Process::Process(QObject *parent, std::function<void()> enter) : QProcess(parent)
{
    livingProcesses().insert(this);
    setChildProcessModifier([enter = std::move(enter), sandbox = getpid()] {
        setsid();
        if (enter)
            enter();
        // Last, because entering a user namespace clears it.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != sandbox)
            _exit(1);
    });
    connect(this, &QProcess::started, this, [this] { m_group = processId(); });
    connect(this, &QProcess::finished, this, &Process::killGroup);
}

Process::~Process()
{
    livingProcesses().remove(this);
    blockSignals(true);
    killGroup();
    kill();
    waitForFinished();
}

void Process::killGroup()
{
    if (m_group > 0)
        ::kill(pid_t(-std::exchange(m_group, 0)), SIGKILL);
}

void Process::killAll()
{
    for (Process *process : std::as_const(livingProcesses())) {
        process->blockSignals(true);
        process->killGroup();
        process->kill();
    }
    for (Process *process : std::as_const(livingProcesses()))
        process->waitForFinished();
}

} // namespace tenure::sandbox
