#pragma once

#include <QProcess>

namespace tenure::sandbox {

/// A child with a process group of its own, which the kernel kills when the sandbox dies.
class Process : public QProcess
{
    Q_OBJECT

public:
    /// `enter` runs in the child before the program does, and so may only make system calls.
    explicit Process(QObject *parent, std::function<void()> enter = {});
    ~Process() override;

    /// Kills every child, with its descendants, and waits until they have gone.
    static void killAll();

private:
    void killGroup();

    qint64 m_group = 0;
};

} // namespace tenure::sandbox
