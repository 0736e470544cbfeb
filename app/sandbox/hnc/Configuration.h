#pragma once

#include "SyncedType.h"

namespace tenure::sandbox {

constexpr auto rbacGroup = "rbac.authorization.k8s.io";

/// The HNCConfiguration, and the types that it has HNC synchronise.
class Configuration : public QObject
{
    Q_OBJECT

public:
    Configuration(kube::Client &client, const Forest &forest);

    /// Takes up the types and modes in the spec. Roles and role bindings propagate whatever it says.
    Task<Status> adopt();
    /// The write, if one is needed, that makes its status tell the truth.
    QList<Write> statusWrites();

    /// Every type that has ever been listed, by ApiType::id().
    const QMap<QString, std::shared_ptr<SyncedType>> &types() const { return m_types; }
    Discovery &discovery() { return m_discovery; }

    Objects objects;

signals:
    /// The mode or the objects of a type have changed.
    void typeChanged(const QString &id);

private:
    QJsonArray namespaceConditions() const;

    kube::Client &m_client;
    const Forest &m_forest;
    Discovery m_discovery;
    QMap<QString, std::shared_ptr<SyncedType>> m_types;
    QMap<std::pair<QString, QString>, QString> m_listed; ///< The id for each group and resource as spelled.
    QJsonArray m_faults;
};

} // namespace tenure::sandbox
