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
                      row.hardware.processor,
                      row.hardware.accelerator,
                      row.tenant,
                      row.liveTenant,
                      row.slurmCluster,
                      row.hardware.memoryText().remove(u' '),
                      row.text(NodeRow::Groups)};
    const QList<std::pair<bool, const char *>> marks{{row.isFree, "free"},
                                                     {row.isEdited(), "edited"},
                                                     {row.hardware.accelerators > 0, "gpu"},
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

/// Whether the rows have the same words, as neighbours mostly do.
bool looksAlike(const NodeRow &a, const NodeRow &b)
{
    const auto traits = [](const NodeRow &row) {
        const hsm::Node &node = *row.node;
        return std::tie(node.role, node.subRole, node.state, node.flag, node.architecture, node.enabled, row.hardware,
                        row.tenant, row.liveTenant, row.slurmCluster, row.groups, row.isFree, row.isOwnerKnown);
    };
    return traits(a) == traits(b);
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
            return QString("%1 → %2").arg(liveTenant.isEmpty() ? Tr::tr("none") : liveTenant,
                                          tenant.isEmpty() ? Tr::tr("none") : tenant);
        if (!tenant.isEmpty())
            return tenant;
        if (!slurmCluster.isEmpty())
            return Tr::tr("Slurm %1").arg(slurmCluster);
        if (!isOwnerKnown && obstacle.isEmpty())
            return Tr::tr("unknown");
        return isFree ? Tr::tr("free") : Tr::tr("unavailable");
    case Role:
        return node->role;
    case State:
        return node->enabled ? node->state.text() : Tr::tr("%1, disabled").arg(node->state.text());
    case Flag:
        return node->flag;
    case Architecture:
        return node->architecture;
    case Processors:
        return hardware.processorText();
    case Memory:
        return hardware.memoryText();
    case Accelerators:
        return hardware.acceleratorText();
    case Groups:
    case ColumnCount:
        break;
    }
    QStringList names;
    for (const hsm::GroupId &group : groups)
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
        return by([](const NodeRow &row) { return std::tie(row.tenant, row.slurmCluster, row.obstacle); });
    case Role:
        return by([](const NodeRow &row) { return std::tie(row.node->role, row.node->subRole); });
    case State:
        return node->state < other.node->state;
    case Flag:
        return node->flag < other.node->flag;
    case Architecture:
        return node->architecture < other.node->architecture;
    case Processors:
        return by([](const NodeRow &row) { return std::tie(row.hardware.sockets, row.hardware.processor); });
    case Memory:
        return hardware.memoryGiB < other.hardware.memoryGiB;
    case Accelerators:
        return by([](const NodeRow &row) { return std::tie(row.hardware.accelerators, row.hardware.accelerator); });
    case Groups:
        return std::lexicographical_compare(groups.begin(), groups.end(), other.groups.begin(), other.groups.end());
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
    if (!obstacle.isEmpty())
        lines.append(Tr::tr("No tenant can have it: %1.").arg(obstacle));
    return lines.join(u'\n');
}

QList<NodeRow> nodeRows(const site::Snapshot &snapshot, const QHash<QString, QString> &draftedOwners)
{
    const auto machine = std::make_shared<const hsm::Nodes>(snapshot.hsm->nodes);
    const hsm::Nodes &nodes = *machine;
    // Without the owners, every node would look free.
    const bool knowsOwners = bool(snapshot.availability(site::Part::Tenants | site::Part::Slurm));
    QList<NodeRow> rows;
    rows.reserve(nodes.all().size());
    for (const hsm::Node &node : nodes.all()) {
        const slurm::Cluster *cluster = snapshot.clusterListing(node);
        const QString tenant = draftedOwners.value(node.xname);
        rows.append(
            {.node = {machine, &node},
             .hardware = snapshot.hardware->value(node.place),
             .liveTenant = snapshot.owners.contains(node.xname, tenant) ? tenant : snapshot.owners.value(node.xname),
             .tenant = tenant,
             .slurmCluster = cluster ? cluster->name : QString(),
             .obstacle = site::whyUnassignable(node),
             .isFree = knowsOwners && tenant.isEmpty() && snapshot.isFree(node),
             .isOwnerKnown = knowsOwners});
    }
    for (const hsm::Group &group : snapshot.hsm->groups) {
        const QList<hsm::GroupId> alone{group.id};
        for (const QString &xname : group.members) {
            if (const int index = nodes.indexOf(xname); index >= 0)
                rows[index].groups = rows[index].groups.isEmpty() ? alone : rows[index].groups + alone;
        }
    }
    for (qsizetype i = 0; i < rows.size(); ++i)
        rows[i].words = i > 0 && looksAlike(rows[i - 1], rows[i]) ? rows[i - 1].words : searchWords(rows[i]);
    return rows;
}

} // namespace tenure::ui
