#pragma once

#include "SiteDialog.h"
#include "site/Site.h"

namespace tenure::ui {

class Banner;

/// What the connection has to tell the user, or needs from them. It takes no room while there is nothing.
class ConnectionNotices : public QWidget
{
    Q_OBJECT

public:
    ConnectionNotices(site::Site &site, SystemsWatch &watch);

    /// Tells what the watch finds, until the user closes that.
    void introduce();
    void warn(const QString &text);

signals:
    void pageRequested(tenure::ui::SiteDialog::Page page);
    void trustRequested();

private:
    void showCluster();
    void showGateway();
    void showIntroduction();

    site::Site &m_site;
    SystemsWatch &m_watch;
    Banner *m_cluster;
    Banner *m_gateway;
    Banner *m_warning;
    Banner *m_introduction;
    QStringList m_warnings; ///< Those in m_warning.
};

/// How the API server answers, judged by the stores that most users have.
Availability clusterAvailability(const site::Snapshot &snapshot);

} // namespace tenure::ui
