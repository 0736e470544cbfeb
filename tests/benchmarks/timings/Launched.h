#pragma once

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace tenure::test {

/// A program with empty settings and caches, watched from outside until this is destroyed.
class Launched
{
public:
    /// The real window, with the probe in it unless `probe` is empty.
    Launched(QProcessEnvironment environment, const QString &pane, const QString &probe);
    /// A program in a terminal.
    Launched(QProcessEnvironment environment, const QStringList &command);
    ~Launched();
    Q_DISABLE_COPY_MOVE(Launched)

    /// Milliseconds from the start until it has printed `text`.
    double timeUntil(const QByteArray &text);
    /// The longest pause that the probe has told of since the last call.
    double takeLongestPause();
    /// A field of the kernel's status in MB, such as "VmHWM".
    double memory(const QString &field) const;
    double processorMilliseconds() const;

private:
    void start(QProcessEnvironment environment, const QString &program, const QStringList &arguments);

    QTemporaryDir m_home;
    QProcess m_process;
    QElapsedTimer m_clock;
    QByteArray m_output;
    int m_terminal = -1;
};

} // namespace tenure::test
