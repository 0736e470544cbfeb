#pragma once

#include "site/Site.h"

#include <QWidget>

namespace tenure::ui {

class Banner;
class Label;

/// Appears when a tenant has not settled for a while: what is missing, and the operator's log lines about it.
class Diagnosis : public QWidget
{
    Q_OBJECT

public:
    explicit Diagnosis(site::Site &site);

    void follow(const std::optional<tapms::Tenant> &tenant);

private:
    void readLog();

    site::Site &m_site;
    QString m_tenant; ///< Empty while there is nothing to diagnose.
    Banner *m_banner;
    Label *m_log;
    QTimer m_timer;
};

} // namespace tenure::ui
