#include "Client.h"

#include "base/Tr.h"

namespace tenure::hsm {
namespace {

constexpr auto basePath = "/apis/smd/hsm/v2";

net::Endpoint asHsm(net::Endpoint gateway)
{
    gateway.system = Tr::tr("HSM");
    return gateway;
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

Task<Status> Client::readList(QString path, std::shared_ptr<JsonItems> items)
{
    net::Request request("GET", basePath + path);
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

Task<Result<Nodes>> Client::nodesIn(QByteArray reply)
{
    const auto read = [reply] { return Nodes::read(reply); };
    const auto nodes = co_await scope().inBackground<Nodes>(read);
    co_return nodes.failedWith(Error::Kind::Invalid) ? unreadable(nodes.error()) : nodes;
}

Task<Result<Groups>> Client::groups()
{
    auto askGroups = fold<Groups>("/groups", {}, addGroup);
    auto askPartitions = fold<Groups>("/partitions", {}, addGroup);
    auto all = co_await askGroups;
    const auto partitions = co_await askPartitions;
    if (!partitions)
        co_return partitions.error();
    if (all)
        all->insert(*partitions);
    co_return all;
}

Error Client::unreadable(const Error &cause) const
{
    return m_http.refusal(502, Tr::tr("its answer cannot be read. %1").arg(cause.summary));
}

} // namespace tenure::hsm
