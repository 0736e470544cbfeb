#pragma once

#include <QWidget>

namespace tenure::net {
class RequestLog;
}

namespace tenure::ui {

class SystemsWatch;

/// The latest requests with their status and time, to copy into a bug report.
class RequestsPage : public QWidget
{
    Q_OBJECT

public:
    RequestsPage(const net::RequestLog &log, const SystemsWatch &watch);
};

} // namespace tenure::ui
