#pragma once

#include "Group.h"
#include "Hardware.h"
#include "Node.h"
#include "base/JsonItems.h"
#include "net/Gateway.h"

namespace tenure::hsm {

/// Requests to HSM, behind the gateway.
class Client
{
public:
    Client(Scope &scope, net::Endpoint gateway);

    /// `path` is below HSM's base, such as "/groups".
    Task<Result<QByteArray>> send(QByteArray method, QString path, QByteArray body = {});

    Task<Result<Nodes>> nodes();
    /// Those of these nodes that HSM knows.
    Task<Result<QList<Node>>> nodesAmong(QStringList xnames);
    Task<Result<Group>> group(GroupId id);
    /// All groups and partitions.
    Task<Result<Groups>> groups();
    Task<Result<Inventory>> inventory();
    /// The hardware of at least these nodes, as far as HSM knows it.
    Task<Result<Inventory>> inventoryOf(QStringList xnames);

    Scope &scope() const { return m_http.scope(); }

private:
    /// Adds each item of a list to `start` as it arrives, on pool threads. `member` is as for JsonItems.
    template <typename T>
    Task<Result<T>> fold(net::Request request, QByteArray member, typename JsonFold<T>::Add add, T start = {})
    {
        const auto items = std::make_shared<JsonFold<T>>(member, add, std::move(start));
        const Status read = co_await readList(request, items);
        if (!read)
            co_return read.error();
        co_return items->take();
    }

    Task<Status> readList(net::Request request, std::shared_ptr<JsonItems> items);
    Error unreadable(const Error &cause) const;

    net::HttpClient m_http;
};

} // namespace tenure::hsm
