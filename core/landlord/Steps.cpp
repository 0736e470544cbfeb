#include "Steps.h"

#include "Hosts.h"
#include "Render.h"
#include "base/Tr.h"

namespace tenure::landlord {
namespace {

using change::Context;
using change::Observation;

constexpr auto joinedKind = "landlord.put";
constexpr auto enforcementKind = "landlord.verify";
constexpr auto probeHost = "not-yours.tenure.invalid";

Context contextOfPart(const Context &whole, const QJsonValue &part)
{
    return {part["arguments"].toObject(), whole.mark, whole.memory, whole.performed, whole.showLog, whole.remember};
}

Task<Result<Observation>> observeParts(const change::Runner &runner, Context &context)
{
    Observation whole = Observation::done();
    const QList<QJsonValue> parts = itemsOf(context.arguments.value("parts"));
    for (const QJsonValue &part : parts) {
        const change::Handler handler = runner.handler(part["kind"].toString());
        Context own = contextOfPart(context, part);
        const auto seen = co_await handler.observe(own);
        if (!seen)
            co_return seen;
        if (seen->state != Observation::State::Done && whole.state != Observation::State::Waiting)
            whole = *seen;
    }
    co_return whole;
}

Task<Status> performParts(const change::Runner &runner, Context &context)
{
    const QList<QJsonValue> parts = itemsOf(context.arguments.value("parts"));
    for (const QJsonValue &part : parts) {
        const change::Handler handler = runner.handler(part["kind"].toString());
        Context own = contextOfPart(context, part);
        if (const Status written = co_await handler.perform(own); !written)
            co_return written;
        // Tells the Runner that something has changed, should a later part fail.
        context.memory[joinedKind] = context.memory.value(joinedKind).toInt() + 1;
    }
    co_return Ok();
}

QStringList commandsOfParts(const change::Runner &runner, const QJsonObject &arguments)
{
    QStringList commands;
    for (const QJsonValue &part : itemsOf(arguments["parts"]))
        commands += runner.handler(part["kind"].toString()).commands(part["arguments"].toObject());
    return commands;
}

QList<kube::Right> rightsOfParts(const change::Runner &runner, const QJsonObject &arguments)
{
    QList<kube::Right> rights;
    for (const QJsonValue &part : itemsOf(arguments["parts"]))
        rights += runner.handler(part["kind"].toString()).rights(part["arguments"].toObject());
    return rights;
}

/// A quota binds once its controller has copied it into the status, and has counted what is in use.
Task<Result<Observation>> observeQuota(kube::Client &client, QString ns)
{
    const kube::Resource quotas = kube::Resource("v1", "resourcequotas").in(ns);
    const QString name = quotaName;
    const auto quota = co_await client.get(quotas, name);
    if (!quota)
        co_return quota.error();
    const QJsonObject hard = (*quota)["spec"]["hard"].toObject();
    if ((*quota)["status"]["hard"] == hard && (*quota)["status"]["used"].toObject().keys() == hard.keys())
        co_return Observation::done();
    co_return Observation::waiting(Tr::tr("The quota controller has not yet taken up the quota of %1.").arg(ns));
}

net::Request foreignIngress(const QString &ns)
{
    const QJsonObject ingress{{"apiVersion", "networking.k8s.io/v1"},
                              {"kind", "Ingress"},
                              {"metadata", QJsonObject{{"generateName", "tenure-probe-"}}},
                              {"spec", QJsonObject{{"rules", QJsonArray{QJsonObject{{"host", probeHost}}}}}}};
    return {"POST", kube::Resource("networking.k8s.io/v1", "ingresses").in(ns).path() + "?dryRun=All",
            compactJson(ingress)};
}

/// Tries an Ingress for a foreign host, as a dry run. The refusal lists the hosts that the server goes by.
Task<Result<Observation>> observeHosts(kube::Client &client, QString ns, QString policy, QString hosts)
{
    const net::Request request = foreignIngress(ns);
    const auto answer = co_await client.send(request);
    if (answer.failedWith(Error::Kind::Cancelled) || answer.failedWith(Error::Kind::Unreachable))
        co_return answer.error();
    const QString refusal = answer ? QString() : answer.error().summary;
    if (!answer && !refusal.contains(policy))
        co_return Observation::unconfirmed(Tr::tr("The allowed hosts are written, not confirmed. %1").arg(refusal));
    const QString expected = (allowedHostsLead + hosts).trimmed() + u'.';
    // A long list is left out of the refusal.
    if (refusal.endsWith(expected) || refusal.endsWith(u"that host name."))
        co_return Observation::done();
    co_return Observation::waiting(
        Tr::tr("The allowed hosts of %1 are not yet enforced. %2").arg(ns, refusal).trimmed());
}

Task<Result<Observation>> observeEnforcement(kube::Client &client, Context &context)
{
    const QList<QJsonValue> tenants = itemsOf(context.arguments.value("tenants"));
    const QString policy = context.text("policy");
    Observation whole = Observation::done();
    for (const QJsonValue &tenant : tenants) {
        const QString name = tenant["name"].toString();
        const QString hosts = tenant["hosts"].toString();
        Result<Observation> seen = Observation::done();
        if (tenant["quota"].toBool())
            seen = co_await observeQuota(client, name);
        if (seen && seen->state == Observation::State::Done && tenant["hosts"].isString())
            seen = co_await observeHosts(client, name, policy, hosts);
        if (!seen || seen->state != Observation::State::Done)
            co_return seen;
        if (!seen->isConfirmed)
            whole = *seen;
    }
    co_return whole;
}

} // namespace

change::Step joinedStep(const QString &sentence, const QList<change::Step> &parts)
{
    change::Step step{.kind = joinedKind, .sentence = sentence};
    QJsonArray arguments;
    for (const change::Step &part : parts) {
        arguments.append(QJsonObject{{"kind", part.kind}, {"arguments", part.arguments}});
        step.diffs += part.diffs;
    }
    step.arguments["parts"] = arguments;
    return step;
}

change::Step enforcementStep(const QList<Tenant> &tenants, const QString &policy)
{
    QJsonArray arguments;
    for (const Tenant &tenant : tenants) {
        QJsonObject each{{"name", tenant.name}, {"quota", !(tenant.quota("cpu") + tenant.quota("memory")).isEmpty()}};
        if (!policy.isEmpty() && HostIndex({tenant}).claimsOn(probeHost).isEmpty())
            each["hosts"] = tenant.hosts().join(u',');
        arguments.append(each);
    }
    return {.kind = enforcementKind,
            .arguments = {{"tenants", arguments}, {"policy", policy}},
            .sentence = policy.isEmpty() ? Tr::tr("Wait until the quotas are enforced")
                                         : Tr::tr("Wait until the quotas and allowed hosts are enforced")};
}

void registerSteps(change::Runner &runner, kube::Client &client)
{
    runner.setHandler(joinedKind, {.observe = std::bind_front(observeParts, std::cref(runner)),
                                   .perform = std::bind_front(performParts, std::cref(runner)),
                                   .commands = std::bind_front(commandsOfParts, std::cref(runner)),
                                   .rights = std::bind_front(rightsOfParts, std::cref(runner))});
    runner.setHandler(enforcementKind, {.observe = std::bind_front(observeEnforcement, std::ref(client))});
}

} // namespace tenure::landlord
