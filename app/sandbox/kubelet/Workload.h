#pragma once

#include <QJsonObject>
#include <QProcess>

namespace tenure::sandbox {

/// What runs in place of a pod's container. This base does nothing but become ready.
///
/// It lives as long as its pod. Each start() is followed by one exited(), sooner or later.
class Workload : public QObject
{
    Q_OBJECT

public:
    virtual void start() { emit readinessChanged(true); }
    virtual void stop() { emit exited(0); }
    /// Gives it the files of the pod's ConfigMap volume, before the first start and whenever they change.
    virtual void project(const QJsonObject & /*files*/) {}
    /// A process, not yet started, that runs `command` in the container; null if it has no such program.
    virtual QProcess *prepare(const QStringList & /*command*/, QObject * /*parent*/) { return nullptr; }

signals:
    void logged(const QByteArray &text);
    void readinessChanged(bool ready);
    void exited(int code);
};

} // namespace tenure::sandbox
