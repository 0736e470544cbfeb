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

    Task<Result<Group>> group(GroupId id);
    /// All groups and partitions.
    Task<Result<Groups>> groups();
    Task<Result<Inventory>> inventory();
    /// The hardware of at least these nodes, as far as HSM knows it.
    Task<Result<Inventory>> inventoryOf(QStringList xnames);
    /// Reads a reply of /State/Components on a pool thread.
    Task<Result<Nodes>> nodesIn(QByteArray reply);

    Scope &scope() const { return m_http.scope(); }

private:
    /// Adds each item of a list to `start` as it arrives, on pool threads. `member` is as for JsonItems.
    template <typename T>
    Task<Result<T>> fold(QString path, QByteArray member, typename JsonFold<T>::Add add, T start = {})
    {
        const auto items = std::make_shared<JsonFold<T>>(member, add, std::move(start));
        const Status read = co_await readList(path, items);
        if (!read)
            co_return read.error();
        co_return items->take();
    }

    Task<Status> readList(QString path, std::shared_ptr<JsonItems> items);
    Error unreadable(const Error &cause) const;

    net::HttpClient m_http;
};

} // namespace tenure::hsm
