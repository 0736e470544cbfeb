#pragma once

#include "Keycloak.h"
#include "sandbox/bos/Bos.h"

namespace tenure::sandbox {

/// Stands in for CSM's API gateway: checks the token, then routes to HSM, BOS or the sandbox's faults.
class Gateway
{
public:
    /// `bos` is null on a site without it.
    Gateway(const Authority &authority, Faults &faults, Hsm &hsm, Bos *bos);

    QString url() const { return m_server.url(); }
    Keycloak &keycloak() { return m_keycloak; }

private:
    Task<HttpReply> route(HttpRequest request);
    HttpReply handleFaults(const HttpRequest &request);

    Faults &m_faults;
    Hsm &m_hsm;
    Bos *m_bos;
    Keycloak m_keycloak;
    HttpServer m_server;
};

} // namespace tenure::sandbox
