#pragma once

#include "base/Result.h"

#include <QNetworkProxy>
#include <QUrl>

namespace tenure::net {

/// The proxy for reaching `server`: `named`, or else what HTTPS_PROXY, HTTP_PROXY and NO_PROXY say, read
/// as kubectl reads them. Empty for none. Refuses any but http:// and socks5:// proxies.
Result<QUrl> checkedProxy(const QString &named, const QUrl &server);

/// Such a proxy resolves host names itself.
QNetworkProxy toQtProxy(const QUrl &proxy);

} // namespace tenure::net
