#include "Service.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "change/Script.h"

#include <QJsonDocument>

namespace tenure::bos {
namespace {

using change::Context;
using change::Observation;

constexpr auto shutdownKind = "bos.shut-down";
constexpr auto componentsPath = "/apis/bos/v2/components";
constexpr qsizetype batchSize = 200;

net::Endpoint asBos(net::Endpoint gateway)
{
    gateway.system = Tr::tr("BOS");
    return gateway;
}

/// Comma-separated xnames. None is empty, since an empty filter would match every node.
QStringList batchesOf(const Context &context)
{
    const QStringList xnames = toStringList(context.arguments["xnames"]);
    QStringList batches;
    for (qsizetype first = 0; first < xnames.size(); first += batchSize)
        batches.append(xnames.mid(first, batchSize).join(u','));
    return batches;
}

QJsonObject clearedState(const char *extraKey)
{
    return {{"configuration", ""},
            {extraKey, ""},
            {"boot_artifacts", QJsonObject{{"kernel", ""}, {"kernel_parameters", ""}, {"initrd", ""}}}};
}

QJsonObject clearingPatch()
{
    return {{"enabled", true}, {"desired_state", clearedState("bss_token")}, {"staged_state", clearedState("session")}};
}

bool isCleared(const QJsonValue &component)
{
    const auto isBlank = [](const QJsonValue &state) {
        return state["configuration"].toString().isEmpty() && state["boot_artifacts"]["kernel"].toString().isEmpty();
    };
    return component["enabled"].toBool() && isBlank(component["desired_state"]) && isBlank(component["staged_state"]);
}

QStringList shutdownCommands(const QJsonObject &arguments)
{
    return {change::shellLine({"cray", "bos", "v2", "components", "updatemany", "--filter-ids",
                               toStringList(arguments["xnames"]).join(u','), "--patch", compactJson(clearingPatch())})};
}

} // namespace

Service::Service(Scope &scope, net::Endpoint gateway, StillOn stillOn)
    : m_http(scope, asBos(std::move(gateway))), m_stillOn(std::move(stillOn))
{
}

Task<Availability> Service::probe()
{
    const net::Request request("GET", "/apis/bos/v2/healthz");
    const auto reply = co_await net::askService(m_http, request);
    Availability availability;
    if (reply)
        availability.succeed();
    else
        availability.fail(reply.error());
    co_return availability;
}

Task<Result<Observation>> Service::observeShutdown(Context &context)
{
    QStringList failed;
    QStringList busy;
    const QStringList batches = batchesOf(context);
    for (const QString &batch : batches) {
        const net::Request request("GET", componentsPath + ("?ids=" + batch));
        const auto reply = co_await net::askService(m_http, request);
        if (!reply)
            co_return reply.error();
        const QJsonArray components = QJsonDocument::fromJson(*reply).array();
        for (const QJsonValue component : components) {
            if (!isCleared(component))
                co_return Observation::toDo();
            const QString status = component["status"]["status"].toString();
            if (status != "stable")
                (status == "failed" ? failed : busy).append(component["id"].toString());
        }
    }
    if (!failed.isEmpty()) {
        co_return Error(Error::Kind::Failed, Tr::tr("BOS has given up shutting down %1.").arg(listed(failed)),
                        Tr::tr("Power the nodes off by hand, then apply the change again."));
    }
    if (!busy.isEmpty())
        co_return Observation::waiting(Tr::tr("BOS is shutting down %1.").arg(listed(busy)));

    const QStringList xnames = toStringList(context.arguments.value("xnames"));
    const auto on = co_await m_stillOn(xnames);
    if (!on)
        co_return on.error();
    if (!on->isEmpty())
        co_return Observation::waiting(Tr::tr("HSM does not yet show %1 off.").arg(listed(*on)));
    co_return Observation::done(Tr::tr("HSM shows %n node(s) off.", nullptr, int(xnames.size())));
}

Task<Status> Service::clear(Context &context)
{
    const QStringList batches = batchesOf(context);
    for (const QString &batch : batches) {
        const net::Request request("PATCH", componentsPath,
                                   compactJson({{"filters", QJsonObject{{"ids", batch}}}, {"patch", clearingPatch()}}));
        const auto reply = co_await net::askService(m_http, request);
        if (!reply)
            co_return reply.error();
    }
    co_return Ok();
}

void Service::registerSteps(change::Runner &runner)
{
    runner.setHandler(shutdownKind, {.observe = std::bind_front(&Service::observeShutdown, this),
                                     .perform = std::bind_front(&Service::clear, this),
                                     .timeout = std::chrono::minutes(15),
                                     .commands = shutdownCommands});
}

change::Step shutdownStep(const QStringList &xnames)
{
    return {.kind = shutdownKind,
            .arguments = {{"xnames", QJsonArray::fromStringList(xnames)}},
            .sentence = Tr::tr("Shut down %n node(s) through BOS", nullptr, int(xnames.size())),
            .reason = Tr::tr("A node keeps its old owner's image and keys until it is shut down.")};
}

QString bootCommand(const QStringList &xnames)
{
    return "cray bos sessions create --template-name TEMPLATE --operation boot --limit " + xnames.join(u',');
}

} // namespace tenure::bos
