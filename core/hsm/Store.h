#pragma once

#include "Client.h"
#include "Hardware.h"
#include "Node.h"
#include "base/Loaded.h"

#include <QDateTime>
#include <QTimer>

namespace tenure::hsm {

struct State {
    Nodes nodes;
    Groups groups;
};

/// HSM's nodes, groups and hardware. HSM has no watch, so this polls: groups often, nodes less often,
/// hardware rarely. Its Scope must close before it is destroyed.
class Store : public QObject
{
    Q_OBJECT

public:
    explicit Store(Client &client);

    Task<> start(bool withHardware, bool follow);
    /// Asks for nodes and groups now. The answer is from after the call.
    Task<> refresh(bool withNodes = true);
    /// Polls every second, for as long as a change is under way.
    void setEager(bool eager);

    const Loaded<State> &current() const { return m_current; }
    const Loaded<Inventory> &inventory() const { return m_inventory; }
    /// When HSM last answered.
    QDateTime askedAt() const { return m_askedAt; }

signals:
    void changed();
    void inventoryChanged();

private:
    void poll();
    Task<> refreshInventory();

    Client &m_client;
    Loaded<State> m_current;
    Loaded<Inventory> m_inventory;
    QDateTime m_askedAt;
    QTimer m_poll;
    QTimer m_pollInventory;
    int m_polls = 0;
    int m_underWay = 0;
    int m_lastAsked = 0;
    int m_lastAnswered = 0;
    bool m_eager = false;
};

} // namespace tenure::hsm
