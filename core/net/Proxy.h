#pragma once

#include "HttpClient.h"

#include <QNetworkProxy>

namespace tenure::net {

/// The proxy for reaching `server`: `named`, or else what HTTPS_PROXY, HTTP_PROXY and NO_PROXY say, read
/// as kubectl reads them. Empty for none. Refuses any but http://, https:// and socks5:// proxies.
Result<QUrl> checkedProxy(const QString &named, const QUrl &server);

/// The endpoint's proxy, which resolves host names itself. It serves for as long as `user` lives.
QNetworkProxy toQtProxy(const Endpoint &endpoint, QObject *user);

} // namespace tenure::net
