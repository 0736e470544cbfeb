#pragma once

#include "site/Connection.h"
#include "site/GatewaySignIn.h"

#include <QDialog>

class QTabBar;

namespace tenure::ui {

class GatewayPage;
class SystemsWatch;

/// What a site has, what the user has chosen for it, and its requests.
class SiteDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Page { Systems, General, Gateway, Diagnostics };

    /// The connection and the watch outlive it.
    SiteDialog(const site::Connection &connection, SystemsWatch &watch, const site::Keychain &keychain,
               QWidget *parent);

    void showPage(Page page);
    GatewayPage &gatewayPage() { return *m_gateway; }

signals:
    void lookChanged();

private:
    QTabBar *m_tabs;
    GatewayPage *m_gateway;
};

} // namespace tenure::ui
