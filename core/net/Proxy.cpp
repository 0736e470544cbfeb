#include "Proxy.h"

#include "ProxyRelay.h"
#include "base/Tr.h"

namespace tenure::net {
namespace {

QString inEitherCase(const QByteArray &variable)
{
    const QString upper = qEnvironmentVariable(variable.constData());
    return upper.isEmpty() ? qEnvironmentVariable(variable.toLower().constData()) : upper;
}

/// Whether one entry of NO_PROXY covers the server.
bool exempts(const QString &entry, const QUrl &server)
{
    const QString host = server.host();
    const QHostAddress address(host);
    if (entry == u"*")
        return true;
    if (entry.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(entry));
    if (!QHostAddress(entry).isNull())
        return QHostAddress(entry) == address;

    const bool onlyBelow = entry.startsWith(u'.') || entry.startsWith("*.");
    const QUrl named("//" + (onlyBelow ? entry.section(u'.', 1) : entry));
    const int port = server.port(server.scheme() == u"https" ? 443 : 80);
    return !named.host().isEmpty() && named.port(port) == port &&
           (host.endsWith(u'.' + named.host()) || (!onlyBelow && host == named.host()));
}

QString proxyFromEnvironment(const QUrl &server)
{
    const QString proxy = inEitherCase(server.scheme() == u"https" ? "HTTPS_PROXY" : "HTTP_PROXY");
    if (proxy.isEmpty() || server.host() == u"localhost" || QHostAddress(server.host()).isLoopback())
        return {};
    for (const QString &entry : inEitherCase("NO_PROXY").split(u',')) {
        if (exempts(entry.trimmed(), server))
            return {};
    }
    return proxy.contains("://") ? proxy : "http://" + proxy;
}

} // namespace

Result<QUrl> checkedProxy(const QString &named, const QUrl &server)
{
    const QString text = named.isEmpty() ? proxyFromEnvironment(server) : named;
    const QUrl proxy(text);
    if (text.isEmpty() ||
        (!proxy.host().isEmpty() && QStringList{"http", "https", "socks5", "socks5h"}.contains(proxy.scheme())))
        return proxy;
    return Error(Error::Kind::Invalid, Tr::tr("The proxy is not an http://, https:// or socks5:// address."),
                 Tr::tr("Use a proxy such as http://host:3128 or socks5://localhost:1080."));
}

QNetworkProxy toQtProxy(const Endpoint &endpoint, QObject *user)
{
    const QUrl &proxy = endpoint.proxy;
    if (proxy.isEmpty())
        return {QNetworkProxy::NoProxy};
    if (proxy.scheme() == u"https") {
        const auto *relay = new ProxyRelay(endpoint, user);
        return {QNetworkProxy::HttpProxy, "127.0.0.1", relay->serverPort(), proxy.userName(), proxy.password()};
    }
    const bool isHttp = proxy.scheme() == u"http";
    return {isHttp ? QNetworkProxy::HttpProxy : QNetworkProxy::Socks5Proxy, proxy.host(),
            quint16(proxy.port(isHttp ? 80 : 1080)), proxy.userName(), proxy.password()};
}

} // namespace tenure::net
