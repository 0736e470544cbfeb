#include "Steps.h"

#include "OperatorLog.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "change/ObjectStep.h"
#include "change/Script.h"

namespace tenure::tapms {
namespace {

using change::Context;
using change::Observation;

QJsonObject writeArguments(const Write &write)
{
    return {{"apiVersion", write.api.apiVersion()},
            {"name", write.name},
            {"before", write.before.value()},
            {"after", write.after.value()},
            {"overtake", write.overtake}};
}

Write writeIn(const QJsonObject &arguments)
{
    return {Api(arguments["apiVersion"].toString()), arguments["name"].toString(), Manifest(arguments["before"]),
            Manifest(arguments["after"]), arguments["overtake"].toBool()};
}

/// A Tenant as it is at this moment.
struct Reading {
    bool exists() const { return !object.isEmpty(); }
    qint64 generation() const { return object["metadata"]["generation"].toInteger(); }

    QJsonObject object;
    Tenant tenant;
};

Task<Result<Reading>> readTenant(kube::Client &client, Write write)
{
    const auto object = co_await client.get(write.api.tenants(), write.name);
    if (object.failedWith(Error::Kind::NotFound))
        co_return Reading();
    if (!object)
        co_return object.error();
    co_return Reading{*object, Tenant::read(JsonText::of(*object).root())};
}

/// Whether the tenant has the values of `wanted`, allowing for what the webhook defaults or drops.
bool hasValues(const Tenant &tenant, const Manifest &wanted)
{
    Spec spec = wanted.spec();
    if (!spec.kms.enabled && !tenant.spec.kms.enabled)
        spec.kms = tenant.spec.kms;
    return spec == tenant.spec;
}

Error changedMeanwhile(const Write &write)
{
    return {Error::Kind::Conflict,
            Tr::tr("Tenant %1 was changed by someone else after the plan was made.").arg(write.name),
            Tr::tr("Review the change again.")};
}

Result<Observation> judgeWrite(const Reading &now, const Write &write, bool performed)
{
    const Manifest current = now.exists() ? now.tenant.manifest() : Manifest();
    if (!write.after.exists()) {
        if (!now.exists())
            return Observation::done(Tr::tr("Tenant %1 is gone.").arg(write.name));
        if (now.tenant.meta.deleting)
            return Observation::waiting(Tr::tr("TAPMS is removing the tenant's namespaces and groups."));
    } else if (performed || current == write.after) {
        return Observation::done();
    }
    // An earlier step of the plan may have written `before`, which the webhook has since filled out.
    const bool asReviewed =
        current == write.before || (now.exists() && write.before.exists() && hasValues(now.tenant, write.before) &&
                                    current.value()["metadata"] == write.before.value()["metadata"]);
    if (!asReviewed)
        return now.exists() && hasValues(now.tenant, write.after) && !write.before.exists()
                   ? Result<Observation>(Observation::done())
                   : changedMeanwhile(write);
    if (now.exists() && !write.overtake && !now.tenant.isReconciled())
        return Observation::waiting(Tr::tr("TAPMS is still working on an earlier edit of the tenant."));
    return Observation::toDo();
}

/// With both maps present, so that a patch never nulls one: they hold entries, such as kubectl's
/// last-applied, that a Manifest leaves out.
QJsonObject patchable(const Manifest &manifest)
{
    const QJsonValue json = manifest.value();
    return {{"spec", json["spec"]},
            {"metadata", QJsonObject{{"labels", json["metadata"]["labels"].toObject()},
                                     {"annotations", json["metadata"]["annotations"].toObject()}}}};
}

net::Request requestFor(const Write &write, const Reading &now, const QString &query)
{
    const kube::Resource tenants = write.api.tenants();
    if (!now.exists())
        return {"POST", tenants.path() + query, compactJson(write.after.object(write.name, write.api.apiVersion()))};
    const QJsonObject changes = kube::guarded(mergePatch(patchable(write.before), patchable(write.after)), now.object);
    return {"PATCH", tenants.path(write.name) + query, compactJson(changes), "application/merge-patch+json"};
}

Task<Result<Observation>> observeWrite(kube::Client &client, Context &context)
{
    const Write write = writeIn(context.arguments);
    const auto now = co_await readTenant(client, write);
    if (!now)
        co_return now.error();
    co_return judgeWrite(*now, write, context.performed);
}

Task<Status> performWrite(kube::Client &client, Context &context)
{
    const Write write = writeIn(context.arguments);
    const auto now = co_await readTenant(client, write);
    if (!now)
        co_return now.error();
    if (const auto seen = judgeWrite(*now, write, false); !seen || seen->state != Observation::State::ToDo)
        co_return seen ? Error(Error::Kind::Outdated, changedMeanwhile(write).summary) : seen.error();
    if (!write.after.exists())
        co_return co_await client.remove(write.api.tenants(), write.name, now->tenant.meta.uid);

    const net::Request request = requestFor(write, *now, {});
    const auto written = co_await client.sendForObject(request);
    if (!written)
        co_return written.error();
    const QJsonValue metadata = written->value("metadata");
    context.memory["tenant/" + write.name] =
        QJsonObject{{"uid", metadata["uid"]}, {"generation", metadata["generation"]}};
    co_return Ok();
}

Task<Result<Observation>> rehearse(kube::Client &client, Context &context)
{
    const Write write = writeIn(context.arguments);
    const auto now = co_await readTenant(client, write);
    if (!now)
        co_return now.error();
    if (const auto seen = judgeWrite(*now, write, false); !seen || seen->state != Observation::State::ToDo)
        co_return seen;

    bool mayCallHooks = !now->tenant.spec.hooks.isEmpty() || !write.after.spec().hooks.isEmpty();
    if (write.api.hasHooks() && !mayCallHooks) {
        const auto hooks = co_await client.list(write.api.globalHooks());
        mayCallHooks = !hooks || !hooks->isEmpty();
    }
    if (mayCallHooks)
        co_return Observation::done(Tr::tr("Not tried, since TAPMS might call a hook."));

    const net::Request request = requestFor(write, *now, "?dryRun=All");
    const auto reply = co_await client.send(request);
    if (reply.failedWith(Error::Kind::Outdated))
        co_return Observation::waiting(reply.error().summary);
    if (!reply)
        co_return reply.error();
    co_return Observation::done();
}

Task<Result<Observation>> observeSettled(kube::Client &client, OtherHolder otherHolder, Context &context)
{
    const Write write = writeIn(context.arguments);
    const auto now = co_await readTenant(client, write);
    if (!now)
        co_return now.error();
    // A repair may be what lets a held-up deletion finish.
    if (write.overtake && (!now->exists() || now->tenant.meta.deleting))
        co_return Observation::done(Tr::tr("The tenant is being deleted."));

    const QJsonValue written = context.memory.value("tenant/" + write.name);
    if (!now->exists() || now->tenant.meta.deleting ||
        written["uid"].toString(now->tenant.meta.uid) != now->tenant.meta.uid) {
        co_return Error(Error::Kind::Conflict,
                        Tr::tr("Tenant %1 was deleted by someone else meanwhile.").arg(write.name),
                        Tr::tr("Review the change again."));
    }
    if (now->generation() < written["generation"].toInteger())
        co_return Observation::waiting(Tr::tr("The server does not show the edit yet."));
    if (!hasValues(now->tenant, write.after))
        co_return changedMeanwhile(write);
    // TAPMS swallows HSM's refusal when two tenants claim one node, and the loser would wait for ever.
    for (const Resource &resource : now->tenant.spec.resources) {
        if (!resource.exclusive || !now->tenant.isReconciled())
            continue;
        const QString holder = co_await otherHolder(resource.xnames, resource.groupLabel);
        if (!holder.isEmpty()) {
            co_return Error(Error::Kind::Conflict, Tr::tr("Another tenant got the nodes first: %1").arg(holder),
                            Tr::tr("Choose other nodes."));
        }
    }
    if (const QString missing = now->tenant.unsettled(); !missing.isEmpty())
        co_return Observation::waiting(missing);
    co_return Observation::done(Tr::tr("Its status equals its spec (state %1).").arg(now->tenant.state));
}

Task<QString> diagnoseFromLog(kube::Client &client, Context &context)
{
    const auto lines = co_await operatorLogAbout(client, context.text("name"));
    if (!lines)
        co_return lines.error().summary;
    if (lines->isEmpty())
        co_return Tr::tr("The TAPMS operator has logged nothing about the tenant; it may be stuck.");
    context.showLog(lines->join(u'\n'));
    co_return Tr::tr("The TAPMS operator last logged: “%1”.").arg(lines->last());
}

QStringList writeCommands(const QJsonObject &arguments)
{
    const Write write = writeIn(arguments);
    const kube::Resource tenants = write.api.tenants();
    if (write.before.exists() && write.after.exists())
        return {change::putCommand(tenants, write.name, patchable(write.before), patchable(write.after))};
    const QJsonValue created =
        write.after.exists() ? write.after.object(write.name, write.api.apiVersion()) : QJsonValue();
    return {change::putCommand(tenants, write.name, {}, created)};
}

QStringList settleCommands(const QJsonObject &arguments)
{
    const Write write = writeIn(arguments);
    const Spec spec = write.after.spec();
    if (spec.children.isEmpty() || spec.resources.isEmpty())
        return {change::kubectl("get", write.api.tenants(), {write.name, "-o", "yaml"})};
    return {change::kubectl("wait", write.api.tenants(),
                            {write.name, "--for", "jsonpath={.spec.state}=Deployed", "--timeout", "2m"})};
}

QList<kube::Right> writeRights(const QJsonObject &arguments)
{
    return change::putRights(Api(arguments["apiVersion"].toString()).tenants(), arguments["name"].toString(),
                             arguments["before"], arguments["after"]);
}

} // namespace

change::Step writeStep(const Write &write)
{
    const auto text = [](const Manifest &manifest) { return manifest.exists() ? toYaml(manifest.value()) : QString(); };
    QString sentence = Tr::tr("Update Tenant %1");
    if (!write.before.exists())
        sentence = Tr::tr("Create Tenant %1");
    else if (!write.after.exists())
        sentence = Tr::tr("Delete Tenant %1");
    return {.kind = "tapms.write",
            .arguments = writeArguments(write),
            .sentence = sentence.arg(write.name),
            .diffs = {{Tr::tr("Tenant %1").arg(write.name), text(write.before), text(write.after)}}};
}

change::Step rehearseStep(const Write &write)
{
    return {.kind = "tapms.rehearse",
            .arguments = writeArguments(write),
            .sentence = Tr::tr("Ask whether TAPMS would accept the edit of %1").arg(write.name),
            .reason = Tr::tr("A dry run, so that a refusal comes before anything is disturbed.")};
}

change::Step settleStep(const Write &write)
{
    return {.kind = "tapms.settle",
            .arguments = writeArguments({write.api, write.name, Manifest(), write.after, write.overtake}),
            .sentence = Tr::tr("Wait for TAPMS to reconcile %1").arg(write.name)};
}

QStringList tenantsWrittenBy(const change::Plan &plan)
{
    QStringList names;
    for (const change::Step &step : plan.steps) {
        if (step.kind == u"tapms.settle" && !names.contains(step.arguments["name"].toString()))
            names.append(step.arguments["name"].toString());
    }
    return names;
}

void registerSteps(change::Runner &runner, kube::Client &client, const OtherHolder &otherHolder)
{
    const auto with = [&client](auto function) { return std::bind_front(function, std::ref(client)); };
    runner.setHandler("tapms.write", {.observe = with(observeWrite),
                                      .perform = with(performWrite),
                                      .diagnose = with(diagnoseFromLog),
                                      .timeout = std::chrono::minutes(5),
                                      .commands = writeCommands,
                                      .rights = writeRights});
    runner.setHandler("tapms.rehearse", {.observe = with(rehearse), .diagnose = with(diagnoseFromLog)});
    runner.setHandler("tapms.settle", {.observe = std::bind_front(observeSettled, std::ref(client), otherHolder),
                                       .diagnose = with(diagnoseFromLog),
                                       .commands = settleCommands});
}

} // namespace tenure::tapms
