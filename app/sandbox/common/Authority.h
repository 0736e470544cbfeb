#pragma once

#include <QSslConfiguration>

#include <memory>

namespace tenure::sandbox {

/// A certificate and its key, in PEM.
struct Identity {
    QByteArray certificate;
    QByteArray key;
};

/// A certificate authority that lives as long as one sandbox. Its own key never reaches the disk.
class Authority
{
public:
    Authority();

    QByteArray certificate() const;
    /// An identity that serves 127.0.0.1 and signs in to Kubernetes as `user` of `group`.
    Identity issue(const QByteArray &user, const QByteArray &group) const;

    /// Trusts this authority alone.
    QSslConfiguration clientTls() const;
    QSslConfiguration serverTls() const;

private:
    struct Material;
    std::shared_ptr<Material> m_root;
};

/// 128 random bits in hexadecimal.
QString randomSecret();

} // namespace tenure::sandbox
