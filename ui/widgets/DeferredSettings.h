#pragma once

#include <QEvent>
#include <QSettings>
#include <QTimer>

namespace tenure::ui {

/// Settings that reach the disk after a moment, or when destroyed, so that a drag or a click does not wait for it.
class DeferredSettings : public QSettings // clazy:exclude=missing-qobject-macro
{
public:
    using QSettings::QSettings;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest)
            return QSettings::event(event);
        QTimer::singleShot(std::chrono::seconds(1), this, &QSettings::sync);
        return true;
    }
};

} // namespace tenure::ui
