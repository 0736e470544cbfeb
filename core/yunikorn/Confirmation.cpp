#include "Confirmation.h"

#include "base/Tr.h"
#include "change/Script.h"

#include <QCryptographicHash>

namespace tenure::yunikorn {

namespace {

using change::Observation;
using namespace std::chrono_literals;

constexpr auto confirmationKind = "yunikorn.confirm";

/// As the scheduler works it out: of the text without its own `checksum` entry.
QString checksumOf(const QString &text)
{
    const QByteArray lead = "checksum: ";
    QByteArray bytes = text.toUtf8();
    if (const qsizetype at = bytes.indexOf(lead); at >= 0) {
        QByteArray entry = bytes.mid(at);
        while (entry.endsWith('\n'))
            entry.chop(1);
        bytes.replace(entry.left(lead.size() + 64), "");
    }
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toUpper());
}

QString configPath(const QJsonObject &arguments)
{
    return kube::Resource("v1", "services").in(arguments["namespace"].toString()).path() +
           "/yunikorn-service:9080/proxy/ws/v1/config";
}

Task<Result<Observation>> observeScheduler(kube::Client &client, change::Context &context)
{
    net::Request request("GET", configPath(context.arguments));
    request.idleTimeout = 10s;
    const auto shown = co_await client.sendForObject(request);
    if (shown.failedWith(Error::Kind::Cancelled))
        co_return shown.error();
    if (!shown || !shown->contains("Checksum")) {
        co_return Observation::unconfirmed(
            Tr::tr("Written, not confirmed: YuniKorn's REST service does not answer through the API server. %1")
                .arg(shown ? QString() : shown.error().summary)
                .trimmed());
    }
    const QString checksum = context.text("checksum");
    if (!checksum.isEmpty() && shown->value("Checksum") != checksum) {
        co_return Observation::waiting(
            Tr::tr("The scheduler still uses other queues. If it cannot load the new ones, only its log says why."));
    }
    const QJsonObject wanted = context.arguments.value("settings").toObject();
    if (checksum.isEmpty() && wanted.isEmpty())
        co_return Observation::unconfirmed(
            Tr::tr("Written, not confirmed: built-in queues have no checksum to compare."));
    if (!wanted.isEmpty() && !shown->contains("Extra") &&
        !std::ranges::all_of(wanted, [](const QJsonValue &value) { return value.isNull(); }))
        co_return Observation::unconfirmed(
            Tr::tr("Written, not confirmed: this scheduler does not show its settings."));
    const QJsonObject extra = shown->value("Extra").toObject();
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        if (it->isNull() ? extra.contains(it.key()) : extra[it.key()] != *it)
            co_return Observation::waiting(Tr::tr("The scheduler still shows another value for %1.").arg(it.key()));
    }
    co_return Observation::done(Tr::tr("The scheduler shows the new configuration in force."));
}

} // namespace

change::Step confirmationStep(const QString &ns, const Settings &settings, const QStringList &keys)
{
    QJsonObject others;
    for (const QString &key : keys) {
        if (key != settings.queuesKey())
            others[key] = settings.valueOf(key);
    }
    const QString text = keys.contains(settings.queuesKey()) ? settings.queuesText() : QString();
    return {
        .kind = confirmationKind,
        .arguments = {{"namespace", ns}, {"checksum", text.isEmpty() ? "" : checksumOf(text)}, {"settings", others}},
        .sentence = Tr::tr("Confirm that YuniKorn uses the new configuration"),
        .reason = Tr::tr("The scheduler's REST service is asked through the API server. If it does not answer, the "
                         "change is written, not confirmed.")};
}

void registerSteps(change::Runner &runner, kube::Client &client)
{
    const auto commands = [](const QJsonObject &arguments) {
        return QStringList{change::shellLine({"kubectl", "get", "--raw", configPath(arguments)})};
    };
    runner.setHandler(
        confirmationKind,
        {.observe = std::bind_front(observeScheduler, std::ref(client)), .timeout = 60s, .commands = commands});
}

} // namespace tenure::yunikorn
