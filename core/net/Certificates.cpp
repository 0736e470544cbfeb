#include "Certificates.h"

#include "Proxy.h"
#include "base/Tr.h"

#include <QSslSocket>
#include <QTimer>

#include <openssl/err.h>
#include <openssl/pem.h>

namespace tenure::net {
namespace {

/// Qt does not read such a key, but takes one that its own OpenSSL has read.
QSslKey readEd25519(const QByteArray &pem)
{
    constexpr int majorShift = 28;
    if (QSslSocket::activeBackend() != u"openssl" ||
        QSslSocket::sslLibraryVersionNumber() >> majorShift != OPENSSL_VERSION_NUMBER >> majorShift)
        return {};
    const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_mem_buf(pem.constData(), int(pem.size())), BIO_free);
    const auto noPassword = [](char *, int, int, void *) { return -1; };
    std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        PEM_read_bio_PrivateKey(source.get(), nullptr, noPassword, nullptr), EVP_PKEY_free);
    // Qt would take what is left in this thread's queue for the cause of its own next failure.
    ERR_clear_error();
    return key && EVP_PKEY_id(key.get()) == EVP_PKEY_ED25519 ? QSslKey(key.release()) : QSslKey();
}

} // namespace

Result<ClientCertificate> ClientCertificate::fromPem(const QByteArray &certificates, const QByteArray &key)
{
    ClientCertificate read{QSslCertificate::fromData(certificates), QSslKey(key, QSsl::Rsa)};
    if (read.chain.isEmpty())
        return Error(Error::Kind::Invalid, Tr::tr("The client certificate is not a PEM certificate."));
    if (read.key.isNull())
        read.key = QSslKey(key, QSsl::Ec);
    if (read.key.isNull())
        read.key = readEd25519(key);
    if (read.key.isNull())
        return Error(Error::Kind::Invalid,
                     Tr::tr("The client key is missing, or is not an RSA, EC or Ed25519 key in PEM."));
    return read;
}

void ClientCertificate::addTo(QSslConfiguration &tls) const
{
    if (chain.isEmpty())
        return;
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
}

QString fingerprint(const QSslCertificate &certificate)
{
    return QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex(':').toUpper());
}

Task<Result<QSslCertificate>> presentedAuthority(Scope &scope, Endpoint endpoint)
{
    auto *socket = new QSslSocket(&scope);
    const auto seen = scope.pending<QSslCertificate>();
    const auto fail = [seen, socket, host = endpoint.base.host()] {
        seen.finish(Error(Error::Kind::Unreachable,
                          Tr::tr("The certificate of %1 cannot be fetched: %2.").arg(host, socket->errorString())));
    };
    QObject::connect(socket, &QSslSocket::encrypted, socket, [seen, socket] {
        const QList<QSslCertificate> chain = socket->peerCertificateChain();
        seen.finish(chain.value(chain.size() - 1));
    });
    QObject::connect(socket, &QSslSocket::errorOccurred, socket, fail);
    QTimer::singleShot(std::chrono::seconds(10), socket, fail);
    socket->setPeerVerifyMode(QSslSocket::QueryPeer);
    socket->setProxy(toQtProxy(endpoint, socket));
    socket->connectToHostEncrypted(endpoint.base.host(), quint16(endpoint.base.port(443)));
    const auto certificate = co_await seen;
    socket->deleteLater();
    co_return certificate;
}

} // namespace tenure::net
