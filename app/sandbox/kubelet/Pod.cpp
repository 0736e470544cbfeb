#include "Pod.h"

#include "base/Assign.h"
#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

Pod::Pod(QJsonObject object, std::unique_ptr<Workload> workload)
    : m_object(std::move(object)), m_workload(std::move(workload)), m_readyChangedAt(timestamp())
{
    m_restart.setSingleShot(true);
    m_restart.callOnTimeout(this, [this] {
        ++m_restarts;
        begin();
    });
    connect(m_workload.get(), &Workload::logged, this, [this](const QByteArray &text) {
        constexpr qsizetype rotateAt = 4 << 20;
        m_log += text;
        if (m_log.size() > rotateAt)
            m_log.remove(0, m_log.indexOf('\n', rotateAt / 2) + 1);
    });
    connect(m_workload.get(), &Workload::readinessChanged, this, [this](bool ready) {
        if (!assignIfDifferent(m_ready, ready))
            return;
        m_failuresInARow = 0;
        m_readyChangedAt = timestamp();
        emit changed();
    });
    connect(m_workload.get(), &Workload::exited, this, &Pod::onExit);
}

QString Pod::uid() const
{
    return textAt(m_object, "metadata.uid");
}

QString Pod::configMap() const
{
    for (const QJsonObject &volume : objectsAt(m_object, "spec.volumes")) {
        if (volume.contains("configMap"))
            return namespaceOf(m_object) + u'/' + textAt(volume, "configMap.name");
    }
    return {};
}

void Pod::begin()
{
    m_previousLog = std::exchange(m_log, {});
    m_startedAt = timestamp();
    m_running = true;
    m_workload->start();
    emit changed();
}

void Pod::terminate()
{
    m_restart.stop();
    if (!std::exchange(m_terminating, true) && m_running)
        m_workload->stop();
}

void Pod::onExit(int code)
{
    if (!std::exchange(m_running, false))
        return;
    if (std::exchange(m_ready, false))
        m_readyChangedAt = timestamp();
    m_lastExit = {{"exitCode", code},
                  {"reason", code == 0 ? "Completed" : "Error"},
                  {"startedAt", m_startedAt},
                  {"finishedAt", timestamp()}};
    const QString policy = textAt(m_object, "spec.restartPolicy");
    if (!m_terminating && (policy == "Always" || (policy == "OnFailure" && code != 0)))
        m_restart.start(std::chrono::seconds(1 << std::min(m_failuresInARow++, 2)));
    emit changed();
}

QJsonObject Pod::status() const
{
    QJsonObject state{{"running", QJsonValue::Null}, {"waiting", QJsonValue::Null}, {"terminated", QJsonValue::Null}};
    QString phase = "Running";
    if (m_running) {
        state["running"] = QJsonObject{{"startedAt", m_startedAt}};
    } else if (m_restart.isActive()) {
        state["waiting"] =
            QJsonObject{{"reason", "CrashLoopBackOff"}, {"message", "back-off restarting failed container"}};
    } else if (isFinished()) {
        phase = m_lastExit["exitCode"] == 0 ? "Succeeded" : "Failed";
        state["terminated"] = m_lastExit;
    } else {
        phase = "Pending";
        state["waiting"] = QJsonObject{{"reason", "ContainerCreating"}};
    }

    QJsonArray containers;
    for (const QJsonObject &container : objectsAt(m_object, "spec.containers")) {
        QJsonObject entry{
            {"name", container["name"]}, {"image", container["image"]}, {"imageID", ""}, {"ready", m_ready},
            {"started", m_running},      {"restartCount", m_restarts},  {"state", state}};
        if (!isFinished())
            putUnlessEmpty(entry, "lastState.terminated", m_lastExit);
        containers.append(entry);
    }
    QJsonArray conditions;
    for (const QString &type : QStringList{"PodScheduled", "Initialized", "ContainersReady", "Ready"}) {
        conditions.append(QJsonObject{{"type", type},
                                      {"status", m_ready || !type.endsWith("Ready") ? "True" : "False"},
                                      {"lastTransitionTime", m_readyChangedAt}});
    }
    return {{"phase", phase},
            {"startTime", at(m_object, "metadata.creationTimestamp")},
            {"conditions", conditions},
            {"containerStatuses", containers}};
}

} // namespace tenure::sandbox
