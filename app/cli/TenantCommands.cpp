#include "TenantCommands.h"

#include "Apply.h"
#include "base/Tr.h"
#include "hsm/NodeInput.h"
#include "site/Manifests.h"
#include "site/NodeEdits.h"

namespace tenure::cli {
namespace {

/// Moving nodes touches no namespace, so it can do without the hierarchies.
constexpr site::Parts partsForMoves = site::partsForPlans & ~site::Parts(site::Part::Hierarchies);

Task<Status> connectForNodes(Invocation &invocation, site::Parts parts = partsForMoves)
{
    return invocation.connect(parts, site::Part::Tenants | site::Part::Nodes);
}

site::Manifests readManifestFiles(const QStringList &paths)
{
    site::Manifests manifests;
    for (const QString &path : paths)
        manifests.add(path, readInput(path));
    return manifests;
}

} // namespace

Task<Exit> assign(Invocation &invocation)
{
    if (const Status connected = co_await connectForNodes(invocation); !connected)
        co_return invocation.failToConnect(connected.error());
    const site::Snapshot &snapshot = invocation.snapshot();
    const auto tenant = snapshot.requireTenant(invocation.arguments().first());
    if (!tenant)
        co_return invocation.fail(tenant.error());
    const auto xnames = hsm::requireNamedNodes(invocation.arguments().sliced(1).join(u' '), snapshot.hsm->nodes);
    if (!xnames)
        co_return invocation.fail(xnames.error());
    if (const Status drafted = site::assignNodes(invocation.draft(), (*tenant)->meta.name, *xnames); !drafted)
        co_return invocation.fail(drafted.error());
    co_return co_await applyDraft(invocation);
}

Task<Exit> release(Invocation &invocation)
{
    if (const Status connected = co_await connectForNodes(invocation); !connected)
        co_return invocation.failToConnect(connected.error());
    const site::Snapshot &snapshot = invocation.snapshot();
    const auto xnames =
        hsm::requireNamedNodes(invocation.arguments().join(u' '), snapshot.hsm->nodes, toSet(snapshot.owners.keys()));
    if (!xnames)
        co_return invocation.fail(xnames.error());
    site::releaseNodes(invocation.draft(), *xnames);
    co_return co_await applyDraft(invocation);
}

Task<Exit> applyFiles(Invocation &invocation)
{
    if (!invocation.options().isSet("filename"))
        co_return invocation.usage(Tr::tr("The form is: tenurectl %1.").arg("apply -f FILE"));
    const site::Manifests manifests = readManifestFiles(invocation.options().values("filename"));
    if (hasErrors(manifests.problems()))
        co_return invocation.report(manifests.problems());
    if (const Status connected = co_await invocation.connect(site::partsForPlans, site::Part::Tenants); !connected)
        co_return invocation.failToConnect(connected.error());
    if (const Problems problems = manifests.draftInto(invocation.draft()); hasErrors(problems))
        co_return invocation.report(problems);

    const std::function<void(Problems &)> locate = [&manifests](Problems &problems) {
        manifests.locate(problems);
        problems += manifests.problems();
    };
    co_return co_await applyDraft(invocation, locate);
}

Task<Exit> deleteTenant(Invocation &invocation)
{
    if (const Status connected = co_await connectForNodes(invocation, site::partsForPlans); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto tenant = invocation.snapshot().requireTenant(invocation.arguments().first());
    if (!tenant)
        co_return invocation.fail(tenant.error());
    invocation.draft().setTenant((*tenant)->meta.name, tapms::Manifest());
    co_return co_await applyDraft(invocation);
}

Task<Exit> exportTenant(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect({}, site::Part::Tenants); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto tenant = invocation.snapshot().requireTenant(invocation.arguments().first());
    if (!tenant)
        co_return invocation.fail(tenant.error());
    const QJsonObject object =
        (*tenant)->manifest().object((*tenant)->meta.name, invocation.snapshot().api.apiVersion());
    co_return invocation.print(object, toYaml(object));
}

Task<Exit> checkTenantFile(Invocation &invocation)
{
    co_return invocation.report(readManifestFiles(invocation.arguments()).checkOffline());
}

} // namespace tenure::cli
