#include "Authority.h"

#include <QRandomGenerator>
#include <QSslKey>
#include <QSslSocket>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace tenure::sandbox {
namespace {

QByteArray toPem(const std::function<void(BIO *)> &write)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), &BIO_free);
    write(memory.get());
    QByteArray pem(qsizetype(BIO_ctrl_pending(memory.get())), Qt::Uninitialized);
    BIO_read(memory.get(), pem.data(), int(pem.size()));
    return pem;
}

} // namespace

struct Authority::Material {
    /// Signs itself, as an authority, if there is no `issuer`.
    Material(const QByteArray &user, const QByteArray &group, const Material *issuer)
    {
        constexpr long day = 24L * 60 * 60;
        X509 *made = certificate.get();
        const Material &signer = issuer ? *issuer : *this;
        X509_set_version(made, X509_VERSION_3);
        ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), QRandomGenerator::system()->generate64() >> 1);
        X509_gmtime_adj(X509_getm_notBefore(made), -day);
        X509_gmtime_adj(X509_getm_notAfter(made), 365 * day);
        X509_set_pubkey(made, key.get());
        for (const auto &[field, value] : {std::pair("O", group), std::pair("CN", user)}) {
            X509_NAME_add_entry_by_txt(X509_get_subject_name(made), field, MBSTRING_UTF8,
                                       reinterpret_cast<const unsigned char *>(value.constData()), -1, -1, 0);
        }
        X509_set_issuer_name(made, X509_get_subject_name(signer.certificate.get()));

        X509V3_CTX context{};
        X509V3_set_ctx(&context, signer.certificate.get(), made, nullptr, nullptr, 0);
        const auto extend = [&](int id, const char *value) {
            X509_EXTENSION *extension = X509V3_EXT_conf_nid(nullptr, &context, id, value);
            X509_add_ext(made, extension, -1);
            X509_EXTENSION_free(extension);
        };
        extend(NID_subject_key_identifier, "hash");
        extend(NID_basic_constraints, issuer ? "critical,CA:FALSE" : "critical,CA:TRUE");
        extend(NID_key_usage, issuer ? "critical,digitalSignature" : "critical,keyCertSign");
        if (issuer) {
            extend(NID_authority_key_identifier, "keyid");
            extend(NID_ext_key_usage, "serverAuth,clientAuth");
            extend(NID_subject_alt_name, "IP:127.0.0.1,DNS:localhost");
        }
        X509_sign(made, signer.key.get(), EVP_sha256());
    }

    QByteArray certificatePem() const
    {
        return toPem([this](BIO *out) { PEM_write_bio_X509(out, certificate.get()); });
    }

    QByteArray keyPem() const
    {
        return toPem([this](BIO *out) {
            PEM_write_bio_PrivateKey_traditional(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
        });
    }

    std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                            &EVP_PKEY_free};
    std::unique_ptr<X509, decltype(&X509_free)> certificate{X509_new(), &X509_free};
};

Authority::Authority() : m_root(std::make_shared<Material>("Sandbox authority", "Tenure", nullptr)) {}

QByteArray Authority::certificate() const
{
    return m_root->certificatePem();
}

Identity Authority::issue(const QByteArray &user, const QByteArray &group) const
{
    const Material leaf(user, group, m_root.get());
    return {leaf.certificatePem(), leaf.keyPem()};
}

QSslConfiguration Authority::clientTls() const
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setCaCertificates(QSslCertificate::fromData(certificate()));
    return tls;
}

QSslConfiguration Authority::serverTls() const
{
    const Identity identity = issue("localhost", "Tenure");
    QSslConfiguration tls = clientTls();
    tls.setLocalCertificate(QSslCertificate(identity.certificate));
    tls.setPrivateKey(QSslKey(identity.key, QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

QString randomSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex());
}

} // namespace tenure::sandbox
