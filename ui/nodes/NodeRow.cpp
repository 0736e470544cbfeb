#include "NodeRow.h"

#include "base/Tr.h"

namespace tenure::ui {
namespace {

QString searchWords(const NodeRow &row)
{
    const hsm::Node &node = *row.node;
    QStringList words{QString(),
                      node.role,
                      node.subRole,
                      node.state,
                      node.flag,
                      node.architecture,
                      row.standing->hardware.processor,
                      row.standing->hardware.accelerator,
                      row.standing->tenant,
                      row.standing->liveTenant,
                      row.standing->slurmCluster,
                      row.standing->hardware.memoryText().remove(u' '),
                      row.text(NodeRow::Groups)};
    const QList<std::pair<bool, const char *>> marks{{row.standing->isFree, "free"},
                                                     {row.isEdited(), "edited"},
                                                     {row.standing->hardware.accelerators > 0, "gpu"},
                                                     {!node.enabled, "disabled"},
                                                     {true, node.isHealthy() ? "healthy" : "unhealthy"}};
    for (const auto &[applies, word] : marks) {
        if (applies)
            words.append(word);
    }
    // "blue" finds vcluster-blue, and so does the whole name.
    const QString joined = words.join(u' ').toLower();
    return joined + QString(joined).replace(u'-', u' ') + u' ';
}

/// Whether a node with this standing has the words of `row`, as its neighbour mostly does.
bool looksLike(const NodeRow &row, const hsm::Node &node, NodeStanding standing)
{
    const auto traits = [](const hsm::Node &of) {
        return std::tie(of.role, of.subRole, of.state, of.flag, of.architecture, of.enabled);
    };
    standing.words = row.standing->words;
    return traits(node) == traits(*row.node) && standing == *row.standing;
}

/// For each node.
QList<QList<hsm::GroupId>> groupsOf(const hsm::State &hsm)
{
    QList<QList<hsm::GroupId>> groups(hsm.nodes.all().size());
    for (const hsm::Group &group : hsm.groups) {
        const QList<hsm::GroupId> alone{group.id};
        for (const QString &xname : group.members) {
            if (const int index = hsm.nodes.indexOf(xname); index >= 0)
                groups[index] = groups.at(index).isEmpty() ? alone : groups.at(index) + alone;
        }
    }
    return groups;
}

} // namespace

QString NodeRow::heading(int column)
{
    return QStringList{Tr::tr("Xname"),  Tr::tr("NID"),          Tr::tr("Tenant"),    Tr::tr("Role"),
                       Tr::tr("State"),  Tr::tr("Flag"),         Tr::tr("Arch"),      Tr::tr("CPUs"),
                       Tr::tr("Memory"), Tr::tr("Accelerators"), Tr::tr("HSM Groups")}[column];
}

QString NodeRow::text(int column) const
{
    switch (Column(column)) {
    case Name:
        return node->xname;
    case Nid:
        return QString::number(node->nid);
    case Tenant:
        if (isEdited())
            return QString("%1 → %2").arg(standing->liveTenant.isEmpty() ? Tr::tr("none") : standing->liveTenant,
                                          standing->tenant.isEmpty() ? Tr::tr("none") : standing->tenant);
        if (!standing->tenant.isEmpty())
            return standing->tenant;
        if (!standing->slurmCluster.isEmpty())
            return Tr::tr("Slurm %1").arg(standing->slurmCluster);
        if (!standing->isOwnerKnown && standing->obstacle.isEmpty())
            return Tr::tr("unknown");
        return standing->isFree ? Tr::tr("free") : Tr::tr("unavailable");
    case Role:
        return node->role;
    case State:
        return node->enabled ? node->state.text() : Tr::tr("%1, disabled").arg(node->state.text());
    case Flag:
        return node->flag;
    case Architecture:
        return node->architecture;
    case Processors:
        return standing->hardware.processorText();
    case Memory:
        return standing->hardware.memoryText();
    case Accelerators:
        return standing->hardware.acceleratorText();
    case Groups:
    case ColumnCount:
        break;
    }
    QStringList names;
    for (const hsm::GroupId &group : standing->groups)
        names.append(group.name);
    return names.join(", ");
}

bool NodeRow::isBefore(const NodeRow &other, int column) const
{
    const auto by = [this, &other](auto key) { return key(*this) < key(other); };
    switch (Column(column)) {
    case Nid:
        return node->nid < other.node->nid;
    case Tenant:
        return by([](const NodeRow &row) {
            return std::tie(row.standing->tenant, row.standing->slurmCluster, row.standing->obstacle);
        });
    case Role:
        return by([](const NodeRow &row) { return std::tie(row.node->role, row.node->subRole); });
    case State:
        return node->state < other.node->state;
    case Flag:
        return node->flag < other.node->flag;
    case Architecture:
        return node->architecture < other.node->architecture;
    case Processors:
        return by([](const NodeRow &row) {
            return std::tie(row.standing->hardware.sockets, row.standing->hardware.processor);
        });
    case Memory:
        return standing->hardware.memoryGiB < other.standing->hardware.memoryGiB;
    case Accelerators:
        return by([](const NodeRow &row) {
            return std::tie(row.standing->hardware.accelerators, row.standing->hardware.accelerator);
        });
    case Groups:
        return std::lexicographical_compare(standing->groups.begin(), standing->groups.end(),
                                            other.standing->groups.begin(), other.standing->groups.end());
    case Name:
    case ColumnCount:
        break;
    }
    return node->place < other.node->place;
}

QString NodeRow::details() const
{
    QStringList lines{node->xname + " · " + node->nidName()};
    for (int column = Tenant; column < ColumnCount; ++column) {
        if (!text(column).isEmpty())
            lines.append(heading(column) + ": " + text(column));
    }
    if (!standing->obstacle.isEmpty())
        lines.append(Tr::tr("No tenant can have it: %1.").arg(standing->obstacle));
    return lines.join(u'\n');
}

QList<NodeRow> nodeRows(const site::Snapshot &snapshot, const QHash<QString, QString> &draftedOwners)
{
    const auto machine = std::make_shared<const hsm::Nodes>(snapshot.hsm->nodes);
    const hsm::Nodes &nodes = *machine;
    // Without the owners, every node would look free.
    const bool knowsOwners = bool(snapshot.availability(site::Part::Tenants | site::Part::Slurm));
    const QList<QList<hsm::GroupId>> groups = groupsOf(snapshot.hsm.value);
    QList<NodeRow> rows;
    rows.reserve(nodes.all().size());
    for (const hsm::Node &node : nodes.all()) {
        const slurm::Cluster *cluster = snapshot.clusterListing(node);
        const QString tenant = draftedOwners.value(node.xname);
        const NodeStanding standing{
            .hardware = snapshot.hardware->value(node.place),
            .liveTenant = snapshot.owners.contains(node.xname, tenant) ? tenant : snapshot.owners.value(node.xname),
            .tenant = tenant,
            .slurmCluster = cluster ? cluster->name : QString(),
            .groups = groups[rows.size()],
            .obstacle = site::whyUnassignable(node),
            .isFree = knowsOwners && tenant.isEmpty() && snapshot.isFree(node),
            .isOwnerKnown = knowsOwners};
        if (!rows.isEmpty() && looksLike(rows.constLast(), node, standing)) {
            rows.append({{machine, &node}, rows.constLast().standing});
        } else {
            const auto own = std::make_shared<NodeStanding>(standing);
            rows.append({{machine, &node}, own});
            own->words = searchWords(rows.constLast());
        }
    }
    return rows;
}

} // namespace tenure::ui
