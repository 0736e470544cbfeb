#pragma once

#include "net/Gateway.h"

namespace tenure::site {

/// What the user has chosen for one context. It holds no credentials.
///
/// Every CSM system calls its context kubernetes-admin@kubernetes, so the server's address is part of the key.
struct SiteSettings {
    static QString keyOf(const QString &context, const QString &server);
    static SiteSettings load(const QString &key);
    /// Applies `edit` to what is saved now, so that another window's choices stay.
    static Status change(const QString &key, const std::function<void(SiteSettings &)> &edit);

    QString name;   ///< Empty for the context's.
    QString colour; ///< Such as "red"; empty for none.
    bool readOnly = false;
    QStringList namespaces; ///< Where to look, for a user who may not list namespaces.
    net::GatewaySettings gateway;
};

} // namespace tenure::site
