#pragma once

#include "Api.h"
#include "kube/Store.h"

namespace tenure::sandbox {

/// A controller's live copy of one collection, as plain JSON.
class Objects : public kube::Store<QJsonObject> // clazy:exclude=missing-qobject-macro
{
public:
    Objects(kube::Client &client, kube::Resource resource);

    void follow() { start(m_resource); }
    bool isLoaded() const { return current().hasValue(); }

    const QMap<QString, QJsonObject> &all() const { return current().value; }
    /// Empty if there is no such object. `ns` is empty for an object outside namespaces.
    QJsonObject find(const QString &ns, const QString &name) const;
    QList<QJsonObject> in(const QString &ns) const;

    /// Sends POST, PUT or DELETE, then waits until this copy shows it, so that nobody decides twice.
    /// The error is Outdated if this copy was behind, and Invalid if the object can never be written.
    Task<Status> write(QByteArray method, QJsonObject object);

private:
    kube::Client &m_api;
    kube::Resource m_resource;
};

} // namespace tenure::sandbox
