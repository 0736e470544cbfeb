#pragma once

#include "Group.h"
#include "net/Gateway.h"

namespace tenure::hsm {

/// Requests to HSM, behind the gateway.
class Client
{
public:
    Client(Scope &scope, net::Endpoint gateway);

    /// `path` is below HSM's base, such as "/groups".
    Task<Result<QByteArray>> send(QByteArray method, QString path, QByteArray body = {});

    /// Gives a reply to `read`, on a pool thread.
    template <typename T>
    Task<Result<T>> parse(QByteArray reply, std::function<T(JsonView)> read)
    {
        const Error unreadable = notJson();
        const auto work = [reply, read, unreadable]() -> Result<T> {
            const auto json = JsonText::parse(reply);
            return json ? Result<T>(read(json->root())) : unreadable;
        };
        co_return co_await scope().inBackground<T>(work);
    }

    template <typename T>
    Task<Result<T>> get(QString path, std::function<T(JsonView)> read)
    {
        const auto reply = co_await send("GET", path);
        if (!reply)
            co_return reply.error();
        co_return co_await parse<T>(*reply, read);
    }

    /// All groups and partitions.
    Task<Result<Groups>> groups();

    Scope &scope() const { return m_http.scope(); }

private:
    Error notJson() const;

    net::HttpClient m_http;
};

} // namespace tenure::hsm
