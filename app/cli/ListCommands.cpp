#include "ListCommands.h"

#include "base/Tr.h"
#include "hnc/TreeText.h"

namespace tenure::cli {

using site::Part;

Task<Exit> printTree(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect({}, Part::Namespaces); !connected)
        co_return invocation.failToConnect(connected.error());
    const auto text = hnc::treeText(invocation.snapshot().namespaces.value, invocation.arguments());
    if (!text)
        co_return invocation.fail(text.error());
    const QJsonObject json{{"tree", *text}};
    co_return invocation.print(json, *text);
}

Task<Exit> listTenants(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect({}, Part::Tenants); !connected)
        co_return invocation.failToConnect(connected.error());

    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("STATE"), Tr::tr("NODES"), Tr::tr("CHILDREN")}};
    for (const tapms::Tenant &tenant : invocation.snapshot().tenants.value) {
        const QStringList xnames = tenant.spec.xnames();
        if (invocation.wantsJson()) {
            json.append(QJsonObject{{"name", tenant.meta.name},
                                    {"tenantname", tenant.spec.tenantName},
                                    {"state", tenant.state},
                                    {"settled", tenant.unsettled().isEmpty()},
                                    {"namespaces", QJsonArray::fromStringList(tenant.spec.childNamespaces())},
                                    {"xnames", QJsonArray::fromStringList(xnames)}});
        } else {
            rows.append(
                {tenant.meta.name, tenant.state, QString::number(xnames.size()), tenant.spec.children.join(u',')});
        }
    }
    const QJsonObject result{{"tenants", json}};
    co_return invocation.tell(result, tableText(rows));
}

Task<Exit> listNodes(Invocation &invocation)
{
    if (const Status connected = co_await invocation.connect(Part::Tenants | Part::Slurm, Part::Nodes); !connected)
        co_return invocation.failToConnect(connected.error());
    const site::Snapshot &snapshot = invocation.snapshot();
    // Without owners, every node would look free.
    if (const Status known = snapshot.availability(Part::Tenants | Part::Slurm); !known)
        co_return invocation.failToConnect(known.error());

    const bool onlyFree = invocation.options().isSet("free");
    const tapms::Tenant *only = nullptr;
    if (invocation.options().isSet("tenant")) {
        const auto named = snapshot.requireTenant(invocation.options().value("tenant"));
        if (!named)
            co_return invocation.fail(named.error());
        only = *named;
    }

    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("XNAME"), Tr::tr("NID"), Tr::tr("ROLE"), Tr::tr("STATE"), Tr::tr("FLAG"),
                             Tr::tr("ARCH"), Tr::tr("TENANT"), Tr::tr("SLURM")}};
    for (const hsm::Node &node : snapshot.hsm->nodes.all()) {
        const bool isFree = snapshot.isFree(node);
        if ((onlyFree && !isFree) || (only && !snapshot.owners.contains(node.xname, only->meta.name)))
            continue;
        const QString tenant = only ? only->meta.name : snapshot.owners.value(node.xname);
        const slurm::Cluster *cluster = snapshot.clusterListing(node);
        const QString clusterName = cluster ? cluster->name : QString();
        if (invocation.wantsJson()) {
            json.append(QJsonObject{{"xname", node.xname},
                                    {"nid", node.nid},
                                    {"role", node.role.text()},
                                    {"state", node.state.text()},
                                    {"flag", node.flag.text()},
                                    {"arch", node.architecture.text()},
                                    {"tenant", orNull(tenant)},
                                    {"slurm", orNull(clusterName)},
                                    {"free", isFree}});
        } else {
            rows.append({node.xname, QString::number(node.nid), node.role, node.state, node.flag, node.architecture,
                         tenant, clusterName});
        }
    }
    const QJsonObject result{{"nodes", json}};
    co_return invocation.tell(result, tableText(rows));
}

} // namespace tenure::cli
