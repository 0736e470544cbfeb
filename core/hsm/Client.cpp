#include "Client.h"

#include "base/Tr.h"

namespace tenure::hsm {
namespace {

net::Endpoint asHsm(net::Endpoint gateway)
{
    gateway.system = Tr::tr("HSM");
    return gateway;
}

Groups groupsIn(JsonView reply)
{
    Groups groups;
    readGroups(reply, groups);
    return groups;
}

} // namespace

Client::Client(Scope &scope, net::Endpoint gateway) : m_http(scope, asHsm(std::move(gateway))) {}

Task<Result<QByteArray>> Client::send(QByteArray method, QString path, QByteArray body)
{
    return net::askService(m_http, {method, "/apis/smd/hsm/v2" + path, body});
}

Task<Result<Groups>> Client::groups()
{
    auto askGroups = get<Groups>("/groups", groupsIn);
    auto askPartitions = get<Groups>("/partitions", groupsIn);
    auto all = co_await askGroups;
    const auto partitions = co_await askPartitions;
    if (!partitions)
        co_return partitions.error();
    if (all)
        all->insert(*partitions);
    co_return all;
}

Error Client::notJson() const
{
    return m_http.refusal(502, Tr::tr("its answer is not JSON"));
}

} // namespace tenure::hsm
