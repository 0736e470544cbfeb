#include "Client.h"

#include "base/Tr.h"

namespace tenure::hsm {
namespace {

constexpr auto basePath = "/apis/smd/hsm/v2";
constexpr qsizetype mostNodesAskedSingly = 32;

net::Endpoint asHsm(net::Endpoint gateway)
{
    gateway.system = Tr::tr("HSM");
    return gateway;
}

net::Request getting(const QString &path)
{
    return {"GET", basePath + path};
}

void addGroup(JsonView item, Groups &groups)
{
    const Group group = Group::read(item);
    groups.insert(group.id, group);
}

} // namespace

Client::Client(Scope &scope, net::Endpoint gateway) : m_http(scope, asHsm(std::move(gateway))) {}

Task<Result<QByteArray>> Client::send(QByteArray method, QString path, QByteArray body)
{
    return net::askService(m_http, {method, basePath + path, body});
}

Task<Status> Client::readList(net::Request request, std::shared_ptr<JsonItems> items)
{
    request.items = items;
    const auto sent = co_await net::askService(m_http, request);
    if (!sent)
        co_return sent.error();
    const auto rest = items->rest();
    co_return rest ? Status(Ok()) : unreadable(rest.error());
}

Task<Result<Group>> Client::group(GroupId id)
{
    const auto reply = co_await send("GET", id.path());
    if (!reply)
        co_return reply.error();
    const auto json = JsonText::parse(*reply);
    co_return json ? Result<Group>(Group::read(json->root())) : unreadable(json.error());
}

Task<Result<Nodes>> Client::nodes()
{
    auto asked = fold<QList<Node>>(getting("/State/Components?type=Node"), "Components", addNode);
    auto list = co_await asked;
    if (!list)
        co_return list.error();
    // Sorting a list that is shared would copy it.
    const auto index = [nodes = std::make_shared<QList<Node>>(std::move(*list))] {
        return Result<Nodes>(Nodes(std::move(*nodes)));
    };
    co_return co_await scope().inBackground<Nodes>(index);
}

Task<Result<QList<Node>>> Client::nodesAmong(QStringList xnames)
{
    const QByteArray query = compactJson({{"ComponentIDs", QJsonArray::fromStringList(xnames)}});
    return fold<QList<Node>>({"POST", QString(basePath) + "/State/Components/Query", query}, "Components", addNode);
}

Task<Result<Groups>> Client::groups()
{
    auto askGroups = fold<Groups>(getting("/groups"), {}, addGroup);
    auto askPartitions = fold<Groups>(getting("/partitions"), {}, addGroup);
    auto all = co_await askGroups;
    const auto partitions = co_await askPartitions;
    if (!partitions)
        co_return partitions.error();
    if (all)
        all->insert(*partitions);
    co_return all;
}

Task<Result<Inventory>> Client::inventory()
{
    struct Part {
        QString query;
        QByteArray member;
        void (*add)(JsonView, Inventory &);
    };
    static const QList<Part> parts{{"/Query/s0?type=Node&children=false", "Nodes", addNodeSummary},
                                   {"?type=Processor", {}, addProcessor},
                                   {"?type=NodeAccel", {}, addAccelerator}};
    Result<Inventory> all = Inventory();
    for (qsizetype i = 0; i < parts.size() && all; ++i) {
        auto asked = fold<Inventory>(getting("/Inventory/Hardware" + parts[i].query), parts[i].member, parts[i].add,
                                     std::move(*all));
        all = co_await asked;
    }
    co_return all;
}

Task<Result<Inventory>> Client::inventoryOf(QStringList xnames)
{
    std::vector<Task<Result<Inventory>>> asked;
    if (xnames.size() > mostNodesAskedSingly) {
        asked.push_back(inventory());
    } else {
        for (const QString &xname : std::as_const(xnames))
            asked.push_back(
                fold<Inventory>(getting("/Inventory/Hardware/Query/" + net::encoded(xname)), "Nodes", addWholeNode));
    }
    Result<Inventory> all = Inventory();
    for (Task<Result<Inventory>> &answer : asked) {
        const Result<Inventory> some = co_await answer;
        if (!some)
            all = some;
        else if (all)
            all->insert(*some);
    }
    co_return all;
}

Error Client::unreadable(const Error &cause) const
{
    return m_http.refusal(502, Tr::tr("its answer cannot be read. %1").arg(cause.summary));
}

} // namespace tenure::hsm
