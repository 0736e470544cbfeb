#pragma once

#include "HttpClient.h"

#include <QSslKey>

namespace tenure::net {

/// A client's certificates, leaf first, with its key. Empty for a client without.
struct ClientCertificate {
    /// The key is RSA, EC or Ed25519, in PKCS#1, SEC1 or PKCS#8, without a password.
    static Result<ClientCertificate> fromPem(const QByteArray &certificates, const QByteArray &key);

    void addTo(QSslConfiguration &tls) const;

    QList<QSslCertificate> chain;
    QSslKey key;
};

/// The SHA-256 digest as `openssl x509 -fingerprint -sha256` prints it.
QString fingerprint(const QSslCertificate &certificate);

/// The last certificate of the chain that a server presents, unverified. Nothing is sent but the handshake.
Task<Result<QSslCertificate>> presentedAuthority(Scope &scope, Endpoint endpoint);

} // namespace tenure::net
