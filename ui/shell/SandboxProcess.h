#pragma once

#include "site/Connection.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace tenure::ui {

/// Runs tenure-sandbox for as long as it lives.
class SandboxProcess : public QObject
{
    Q_OBJECT

public:
    ~SandboxProcess() override;

    void start();

signals:
    void ready(const tenure::site::ConnectOptions &options);
    void failed(const tenure::Error &error);

private:
    void lookForEnvironment();
    void fail(const QString &cause);

    QTemporaryDir m_folder;
    QProcess m_process;
    QTimer m_poll;
};

} // namespace tenure::ui
