#pragma once

#include "site/Connection.h"
#include "site/GatewaySignIn.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace tenure::ui {

class Banner;
class Label;

/// The gateway's address, trust and sign-in. They are saved once the gateway has answered with them.
class GatewayPage : public QWidget
{
    Q_OBJECT

public:
    GatewayPage(site::Connection connection, site::Keychain keychain);
    ~GatewayPage() override;

    /// Signs in and asks HSM, as the form says.
    void check();

signals:
    /// The site should go on with this connection, which differs from the one given in its gateway.
    void changed(const tenure::site::Connection &connection);

private:
    net::GatewaySettings settings() const;
    void showWay();
    void takeCraySettings();
    void chooseAuthority();
    Task<Status> tryOut(site::Connection candidate);
    void offerTrust(const site::Connection &candidate, const Error &refusal);
    void accept(const site::Connection &candidate);

    site::Connection m_connection;
    site::Keychain m_keychain;
    Scope m_scope;
    std::optional<net::HttpClient> m_http;
    QByteArray m_trustedPem;
    QUrl m_trustedFor;

    QLineEdit *m_url;
    QLineEdit *m_authority;
    QLineEdit *m_keycloak;
    QLineEdit *m_proxy;
    QComboBox *m_way;
    Label *m_wayNote;
    QWidget *m_person;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_code;
    QCheckBox *m_stay;
    Banner *m_banner;
    QPushButton *m_check;
};

} // namespace tenure::ui
