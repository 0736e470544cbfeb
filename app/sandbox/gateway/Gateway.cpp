#include "Gateway.h"

#include <QJsonDocument>

namespace tenure::sandbox {
namespace {

bool takePrefix(HttpRequest &request, const QString &prefix)
{
    if (!request.path.startsWith(prefix + u'/'))
        return false;
    request.path.remove(0, prefix.size());
    return true;
}

} // namespace

Gateway::Gateway(const Authority &authority, Faults &faults, Hsm &hsm, Bos *bos)
    : m_faults(faults), m_hsm(hsm), m_bos(bos),
      m_server(authority.serverTls(), [this](HttpRequest request) { return route(std::move(request)); })
{
}

HttpReply Gateway::handleFaults(const HttpRequest &request)
{
    if (request.method == "PUT") {
        if (!QJsonDocument::fromJson(request.body).isObject())
            return HttpReply::problem(400, R"(Send a JSON object, such as {"hsmDown": true}.)");
        if (const Status set = m_faults.set(request.json()); !set)
            return HttpReply::problem(400, set.error().text());
    } else if (request.method != "GET") {
        return HttpReply::problem(405, "allow GET,PUT");
    }
    return HttpReply::json(200, m_faults.current());
}

Task<HttpReply> Gateway::route(HttpRequest request)
{
    if (request.path == "/keycloak/realms/shasta/protocol/openid-connect/token")
        co_return m_keycloak.grant(request, m_faults.tokenSeconds());
    if (!m_keycloak.accepts(request.headers.value("authorization")))
        co_return HttpReply::text(401, "Jwt verification fails");
    if (takePrefix(request, "/apis/smd/hsm/v2"))
        co_return co_await m_hsm.send(request);
    if (m_bos && takePrefix(request, "/apis/bos/v2"))
        co_return m_bos->handle(request);
    if (request.path == "/sandbox/faults")
        co_return handleFaults(request);
    co_return HttpReply::noRoute();
}

} // namespace tenure::sandbox
