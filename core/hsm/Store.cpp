#include "Store.h"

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

void Store::start(bool withHardware, bool follow)
{
    refresh();
    if (withHardware)
        refreshInventory();
    if (follow)
        m_poll.start();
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

Task<Result<Nodes>> Store::fetchNodes()
{
    const auto reply = co_await m_client.send("GET", "/State/Components?type=Node");
    if (!reply)
        co_return reply.error();
    const size_t hash = qHash(*reply);
    if (hash == m_nodesHash && m_current.hasValue())
        co_return m_current->nodes;
    auto nodes = co_await m_client.parse<Nodes>(*reply, &Nodes::read);
    m_nodesHash = nodes && *nodes == m_current->nodes ? hash : 0;
    co_return nodes;
}

Task<> Store::refresh(bool withNodes)
{
    const int asked = ++m_lastAsked;
    ++m_underWay;
    auto askGroups = m_client.groups();
    std::optional<Result<Nodes>> nodes;
    if (withNodes || !m_current.hasValue())
        nodes = co_await fetchNodes();
    const auto groups = co_await askGroups;
    --m_underWay;
    if (m_client.scope().isClosed() || (asked < m_lastAnswered && m_current.hasValue()))
        co_return;
    m_lastAnswered = asked;

    const Loaded<State> before = m_current;
    if (!groups || (nodes && !*nodes)) {
        Error error = groups ? nodes->error() : groups.error();
        // A 404 here comes from a wrong address, not from a site without HSM.
        if (error.kind == Error::Kind::NotFound)
            error.kind = Error::Kind::Unreachable;
        m_current.fail(error);
    } else {
        m_current.succeed();
        m_current.value = {nodes ? **nodes : before->nodes, *groups};
        m_askedAt = QDateTime::currentDateTimeUtc();
        if (!before.isLive() && m_inventory.state == Availability::State::Failed)
            refreshInventory();
    }
    // An HSM that is away is asked more often, so that its return shows soon.
    if (before.isLive() != m_current.isLive())
        setEager(m_eager);
    if (Availability(before) != m_current || before->groups != m_current->groups || before->nodes != m_current->nodes)
        emit changed();
}

Task<> Store::refreshInventory()
{
    using Read = void (*)(JsonView, Inventory &);
    static const QList<std::pair<QString, Read>> parts{{"/Query/s0?type=Node&children=false", readNodeSummaries},
                                                       {"?type=Processor", readProcessors},
                                                       {"?type=NodeAccel", readAccelerators}};
    // One after the other: on a large machine each reply is megabytes.
    Result<Inventory> inventory = Inventory();
    for (qsizetype i = 0; i < parts.size() && inventory; ++i) {
        const std::function<Inventory(JsonView)> add = [sofar = *inventory, read = parts[i].second](JsonView reply) {
            Inventory more = sofar;
            read(reply, more);
            return more;
        };
        inventory = co_await m_client.get<Inventory>("/Inventory/Hardware" + parts[i].first, add);
    }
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
