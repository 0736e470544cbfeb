#pragma once

#include "base/Result.h"

#include <QJsonObject>
#include <QObject>

#include <chrono>

namespace tenure::sandbox {

/// What the stand-ins have been told to get wrong. docs/sandbox.md describes each.
class Faults : public QObject
{
    Q_OBJECT

public:
    /// Replaces all faults. A fault that is not named is switched off.
    Status set(const QJsonObject &faults);
    QJsonObject current() const { return m_faults; }

    bool apiServerDown() const { return m_faults["apiServerDown"].toBool(); }
    bool hsmDown() const { return m_faults["hsmDown"].toBool(); }
    bool tapmsPaused() const { return m_faults["tapmsPaused"].toBool(); }
    bool tapmsDown() const { return m_faults["tapmsDown"].toBool(); }
    bool hncDown() const { return m_faults["hncDown"].toBool(); }
    bool failJobs() const { return m_faults["failJobs"].toBool(); }
    bool bosFails() const { return m_faults["bosFails"].toBool(); }
    int tokenSeconds() const { return m_faults["tokenSeconds"].toInt(); }
    std::chrono::milliseconds hsmWriteDelay() const { return delay("hsmWriteDelayMs"); }
    std::chrono::milliseconds fileDelay() const { return delay("fileDelayMs"); }

signals:
    void changed();

private:
    static QJsonObject defaults();
    std::chrono::milliseconds delay(const char *name) const
    {
        return std::chrono::milliseconds(m_faults[name].toInt());
    }

    QJsonObject m_faults = defaults();
};

} // namespace tenure::sandbox
