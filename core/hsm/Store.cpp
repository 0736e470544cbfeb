#include "Store.h"

#include "base/Assign.h"

namespace tenure::hsm {
namespace {

using namespace std::chrono_literals;

constexpr auto idlePoll = 4s;
constexpr auto eagerPoll = 1s;
constexpr int pollsPerNodeList = 3;

} // namespace

Store::Store(Client &client) : m_client(client)
{
    m_poll.setInterval(idlePoll);
    m_poll.callOnTimeout(this, &Store::poll);
    m_pollInventory.callOnTimeout(this, [this] { refreshInventory(); });
}

Task<> Store::start(bool withHardware, bool follow)
{
    Task<> first = refresh();
    if (follow) {
        m_poll.start();
        // A window can show nodes without their hardware, which is many times as much to read.
        co_await first;
    }
    if (withHardware)
        refreshInventory();
    if (follow && withHardware)
        m_pollInventory.start(15min);
}

void Store::setEager(bool eager)
{
    m_eager = eager;
    m_poll.setInterval(eager || m_current.state == Availability::State::Stale ? eagerPoll : idlePoll);
}

void Store::poll()
{
    if (m_underWay == 0)
        refresh(m_eager || !m_current.isLive() || ++m_polls % pollsPerNodeList == 0);
}

Task<> Store::refresh(bool withNodes)
{
    const int asked = ++m_lastAsked;
    ++m_underWay;
    auto askGroups = m_client.groups();
    std::optional<Result<Nodes>> nodes;
    if (withNodes || !m_current.hasValue())
        nodes = co_await m_client.nodes();
    const auto groups = co_await askGroups;
    --m_underWay;
    if (m_client.scope().isClosed() || (asked < m_lastAnswered && m_current.hasValue()))
        co_return;
    m_lastAnswered = asked;

    const Availability before = m_current;
    bool differs = false;
    if (!groups || (nodes && !*nodes)) {
        Error error = groups ? nodes->error() : groups.error();
        // A 404 here comes from a wrong address, not from a site without HSM.
        if (error.kind == Error::Kind::NotFound)
            error.kind = Error::Kind::Unreachable;
        m_current.fail(error);
    } else {
        m_current.succeed();
        // What is unchanged stays shared with the snapshots that hold it.
        const bool nodesDiffer = nodes && assignIfDifferent(m_current.value.nodes, **nodes);
        differs = assignIfDifferent(m_current.value.groups, *groups) || nodesDiffer;
        m_askedAt = QDateTime::currentDateTimeUtc();
        if (!before.isLive() && m_inventory.state == Availability::State::Failed)
            refreshInventory();
    }
    // An HSM that is away is asked more often, so that its return shows soon.
    if (before.isLive() != m_current.isLive())
        setEager(m_eager);
    if (differs || before != m_current)
        emit changed();
}

Task<> Store::refreshInventory()
{
    const auto inventory = co_await m_client.inventory();
    if (m_client.scope().isClosed())
        co_return;
    if (inventory) {
        m_inventory.succeed();
        m_inventory.value = *inventory;
    } else {
        m_inventory.fail(inventory.error());
    }
    emit inventoryChanged();
}

} // namespace tenure::hsm
