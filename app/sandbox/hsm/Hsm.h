#pragma once

#include "Groups.h"
#include "Inventory.h"
#include "sandbox/common/Faults.h"

namespace tenure::sandbox {

/// Stands in for the Hardware State Manager. It begins empty.
class Hsm
{
public:
    Hsm(Scope &scope, const Faults &faults);

    /// Answers a request whose path begins after /hsm/v2, subject to the faults.
    Task<HttpReply> send(HttpRequest request);
    /// The same, at once and without faults.
    HttpReply handle(const HttpRequest &request);

    bool isDown() const { return m_faults.hsmDown(); }
    /// Empty if there is no such component.
    QJsonObject component(const QString &xname) const { return m_components.value(xname); }
    /// Adds or replaces a component, whose ID is a stored xname.
    void store(QJsonObject component);
    void powerOff(const QString &xname);

    const Groups &groups() const { return m_groups; }
    const Groups &partitions() const { return m_partitions; }
    Inventory &inventory() { return m_inventory; }

private:
    HttpReply handleComponents(const HttpRequest &request, const QStringList &route);
    HttpReply handleComponent(const HttpRequest &request, const QString &xname);
    HttpReply addComponents(const QJsonObject &body);
    HttpReply listComponents(const HttpRequest &request, const QString &container) const;
    HttpReply memberships(const HttpRequest &request, const QStringList &route) const;
    /// The components within `container` that pass a request's filters, or why those are wrong.
    Result<QStringList> select(const HttpRequest &request, const QString &container) const;

    Scope &m_scope;
    const Faults &m_faults;
    QMap<QString, QJsonObject> m_components;
    Groups m_groups;
    Groups m_partitions;
    Inventory m_inventory;
};

} // namespace tenure::sandbox
