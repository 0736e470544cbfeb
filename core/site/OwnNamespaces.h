#pragma once

#include "Connection.h"
#include "kube/Client.h"
#include "kube/Reach.h"

#include <QTimer>

namespace tenure::site {

/// Finds the namespaces and Tenants of a user who may not list them all.
///
/// It starts from the context's namespace, those in the SiteSettings, those that the user's groups
/// NAME-tenant-admin stand for, and the Tenants that their roles name; then it goes down HNC's tree. It asks
/// nothing until a store is forbidden. Its Scope must close before it is destroyed.
class OwnNamespaces : public kube::Reach
{
    Q_OBJECT

public:
    OwnNamespaces(const Connection &connection, kube::Client &client);

    std::optional<QList<kube::Resource>> piecesOf(const kube::Resource &whole) override;
    /// Looks again soon, if it has looked before.
    void refresh();

private:
    struct Found {
        bool operator==(const Found &) const = default;

        QStringList namespaces;
        QStringList tenants;
    };

    Task<> look();
    Task<Result<Found>> startingPoints();
    Task<Status> descend(QStringList *namespaces);

    const Connection &m_connection;
    kube::Client &m_client;
    std::optional<Found> m_found;
    bool m_isLooking = false;
    QTimer m_again;
};

} // namespace tenure::site
