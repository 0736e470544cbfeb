#include "ListCommands.h"

#include "JsonListPrinter.h"
#include "base/Tr.h"
#include "hnc/TreeText.h"

namespace tenure::cli {

using site::Part;

namespace {

void printTenantsJson(const tapms::Tenants &tenants)
{
    JsonListPrinter list("tenants");
    for (const tapms::Tenant &tenant : tenants.value) {
        list.item()
            .text(u"name", tenant.meta.name)
            .text(u"tenantname", tenant.spec.tenantName)
            .text(u"state", tenant.state)
            .flag(u"settled", tenant.unsettled().isEmpty())
            .texts(u"namespaces", tenant.spec.childNamespaces())
            .texts(u"xnames", tenant.spec.xnames());
    }
}

QString tenantsTable(const tapms::Tenants &tenants)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("STATE"), Tr::tr("NODES"), Tr::tr("CHILDREN")}};
    for (const tapms::Tenant &tenant : tenants.value) {
        rows.append({tenant.meta.name, tenant.state, QString::number(tenant.spec.xnames().size()),
                     tenant.spec.children.join(u',')});
    }
    return tableText(rows);
}

struct ListedNode {
    const hsm::Node *node = nullptr;
    QString tenant;
    QString cluster;
    bool isFree = false;
};

void printNodesJson(const QList<ListedNode> &nodes)
{
    JsonListPrinter list("nodes");
    for (const auto &[node, tenant, cluster, isFree] : nodes) {
        list.item()
            .text(u"xname", node->xname)
            .number(u"nid", node->nid)
            .text(u"role", node->role)
            .text(u"state", node->state)
            .text(u"flag", node->flag)
            .text(u"arch", node->architecture)
            .textOrNull(u"tenant", tenant)
            .textOrNull(u"slurm", cluster)
            .flag(u"free", isFree);
    }
}

QString nodesTable(const QList<ListedNode> &nodes)
{
    QList<QStringList> rows{{Tr::tr("XNAME"), Tr::tr("NID"), Tr::tr("ROLE"), Tr::tr("STATE"), Tr::tr("FLAG"),
                             Tr::tr("ARCH"), Tr::tr("TENANT"), Tr::tr("SLURM")}};
    for (const auto &[node, tenant, cluster, isFree] : nodes) {
        rows.append({node->xname, QString::number(node->nid), node->role, node->state, node->flag, node->architecture,
                     tenant, cluster});
    }
    return tableText(rows);
}

} // namespace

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

    if (!invocation.wantsJson())
        co_return invocation.tell({}, tenantsTable(invocation.snapshot().tenants));
    printTenantsJson(invocation.snapshot().tenants);
    co_return Exit::Done;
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

    QList<ListedNode> nodes;
    for (const hsm::Node &node : snapshot.hsm->nodes.all()) {
        const bool isFree = snapshot.isFree(node);
        if ((onlyFree && !isFree) || (only && !snapshot.owners.contains(node.xname, only->meta.name)))
            continue;
        const slurm::Cluster *cluster = snapshot.clusterListing(node);
        nodes.append({&node, only ? only->meta.name : snapshot.owners.value(node.xname),
                      cluster ? cluster->name : QString(), isFree});
    }
    if (!invocation.wantsJson())
        co_return invocation.tell({}, nodesTable(nodes));
    printNodesJson(nodes);
    co_return Exit::Done;
}

} // namespace tenure::cli
