#include "SiteSettings.h"

#include "base/Tr.h"

#include <QCryptographicHash>
#include <QSettings>

namespace tenure::site {
namespace {

QStringList signInWords()
{
    return {"cray", "keycloak", "admin-client"};
}

/// Calls `visit` with the name and the member of each setting, but for the way of signing in.
template <typename Visit>
void forEachSetting(SiteSettings &settings, Visit visit)
{
    visit("name", settings.name);
    visit("colour", settings.colour);
    visit("readOnly", settings.readOnly);
    visit("namespaces", settings.namespaces);
    visit("gateway", settings.gateway.url);
    visit("gatewayCa", settings.gateway.caFile);
    visit("gatewayCertificate", settings.gateway.trustedPem);
    visit("gatewayProxy", settings.gateway.proxy);
    visit("keycloak", settings.gateway.keycloakUrl);
    visit("user", settings.gateway.user);
    visit("staySignedIn", settings.gateway.staysSignedIn);
}

} // namespace

QString SiteSettings::keyOf(const QString &context, const QString &server)
{
    const QByteArray digest = QCryptographicHash::hash((context + u'\n' + server).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.toHex().first(16));
}

SiteSettings SiteSettings::load(const QString &key)
{
    QSettings store("tenure", "sites");
    store.beginGroup(key);
    SiteSettings settings;
    forEachSetting(settings,
                   [&store]<typename T>(const char *setting, T &member) { member = store.value(setting).value<T>(); });
    const qsizetype way = signInWords().indexOf(store.value("signIn").toString());
    settings.gateway.signIn = net::GatewaySettings::SignIn(std::max<qsizetype>(way, 0));
    return settings;
}

Status SiteSettings::change(const QString &key, const std::function<void(SiteSettings &)> &edit)
{
    SiteSettings settings = load(key);
    edit(settings);
    QSettings store("tenure", "sites");
    store.beginGroup(key);
    forEachSetting(settings, [&store]<typename T>(const char *setting, const T &member) {
        member == T() ? store.remove(setting) : store.setValue(setting, member);
    });
    store.setValue("signIn", signInWords()[int(settings.gateway.signIn)]);
    store.sync();
    if (store.status() == QSettings::NoError)
        return Ok();
    return Error(Error::Kind::Failed, Tr::tr("The site's settings cannot be saved in %1.").arg(store.fileName()),
                 Tr::tr("Check that you may write to that file."));
}

} // namespace tenure::site
