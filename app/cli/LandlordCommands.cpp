#include "LandlordCommands.h"

#include "Apply.h"
#include "base/Tr.h"
#include "landlord/Checks.h"
#include "landlord/Hosts.h"
#include "landlord/Identity.h"
#include "landlord/Planner.h"

namespace tenure::cli {
namespace {

/// The file that the first operand names.
struct ValuesInput {
    static ValuesInput read(const Invocation &invocation)
    {
        const QString path = invocation.arguments().first();
        const Target file = landlord::fileTarget(path);
        const auto text = readInput(path);
        const auto values = text ? landlord::Values::parse(*text) : text.error();
        if (!values)
            return {path, std::nullopt, {landlord::unreadable(values.error(), file)}};
        return {path, *values, landlord::problemsOf(landlord::inspect(*values, file), *values)};
    }

    QString path;
    std::optional<landlord::Values> values; ///< There unless a problem is an error.
    Problems problems;
};

} // namespace

Task<Exit> checkValuesFile(Invocation &invocation)
{
    co_return invocation.report(ValuesInput::read(invocation).problems);
}

Task<Exit> renderValuesFile(Invocation &invocation)
{
    const ValuesInput input = ValuesInput::read(invocation);
    if (hasErrors(input.problems))
        co_return invocation.report(input.problems);
    const QString identity = landlord::identityOf(input.path, *input.values);
    const QString only = invocation.options().value("tenant");
    if (!only.isEmpty() && !input.values->has(only))
        co_return invocation.fail({Error::Kind::NotFound, Tr::tr("%1 has no tenant “%2”.").arg(input.path, only)});

    QList<landlord::Object> objects;
    if (only.isEmpty() && !input.values->names().isEmpty())
        objects = landlord::renderPlatform(identity);
    for (const landlord::Tenant &tenant : input.values->tenants()) {
        if (only.isEmpty() || tenant.name == only)
            objects += landlord::render(tenant, identity);
    }
    QJsonArray items;
    for (const landlord::Object &object : std::as_const(objects))
        items.append(object.json);
    // A List, so that kubectl takes either format.
    const QJsonObject json{
        {"apiVersion", "v1"}, {"kind", "List"}, {"items", items}, {"problems", problemsJson(input.problems)}};
    co_return invocation.print(json, invocation.wantsJson() ? QString() : landlord::manifestText(objects));
}

Task<Exit> applyValuesFile(Invocation &invocation)
{
    const ValuesInput input = ValuesInput::read(invocation);
    if (hasErrors(input.problems))
        co_return invocation.report(input.problems);
    if (input.path == u"-" && input.values->document().value({"tenure", "id"}).toString().isEmpty())
        co_return invocation.usage(
            Tr::tr("Values on standard input need a “tenure.id”, to tell which objects are theirs."));
    if (const Status connected = co_await invocation.connect({}, site::Part::Landlord); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto edit = landlord::directEdit(input.path, *input.values, invocation.snapshot().landlord);
    if (!edit)
        co_return invocation.fail(edit.error());
    invocation.draft().insert(*edit);
    const std::function<void(Problems &)> addOwn = [&input](Problems &problems) {
        problems = input.problems + problems;
    };
    co_return co_await applyDraft(invocation, addOwn);
}

Task<Exit> findHostUsers(Invocation &invocation)
{
    const ValuesInput input = ValuesInput::read(invocation);
    if (!input.values)
        co_return invocation.report(input.problems);
    const QString host = landlord::hostIn(invocation.arguments().last());
    if (!landlord::isDomainEntry(host))
        co_return invocation.usage(Tr::tr("“%1” is not a host name.").arg(invocation.arguments().last()));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("TENANT"), Tr::tr("ALLOWED BY")}};
    for (const landlord::HostClaim &claim : landlord::HostIndex(input.values->tenants()).claimsOn(host)) {
        json.append(QJsonObject{{"name", claim.tenant}, {"entry", claim.entry}});
        rows.append({claim.tenant, claim.entry});
    }
    const QString text = json.isEmpty() ? Tr::tr("No tenant may use %1.").arg(host) + u'\n' : tableText(rows);
    const QJsonObject answer{{"host", host}, {"tenants", json}};
    co_return invocation.tell(answer, text);
}

} // namespace tenure::cli
