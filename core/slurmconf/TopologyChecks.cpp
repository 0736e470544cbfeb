#include "Checks.h"

#include "base/Tr.h"
#include "base/Xname.h"

namespace tenure::slurm {
namespace {

struct Switch {
    const Statement *statement = nullptr;
    QStringList children;
};

using Switches = QMap<QString, Switch>;

/// Reports children that are not switches, and switches that are their own ancestors.
void checkTree(Report &report, const Switches &switches)
{
    QHash<QString, QStringList> parents;
    QHash<QString, qsizetype> unplaced;
    QStringList placed;
    for (const auto &[name, node] : switches.asKeyValueRange()) {
        for (const QString &child : node.children) {
            if (switches.contains(child)) {
                parents[child].append(name);
                ++unplaced[name];
            } else {
                report.add(Effect::Stops, "unknown-switch",
                           Tr::tr("Switch %1 has the child %2, which no SwitchName line defines.").arg(name, child),
                           *node.statement, node.statement->find(QLatin1String("Switches"))->valueSpan);
            }
        }
        if (!unplaced.contains(name))
            placed.append(name);
    }
    while (!placed.isEmpty()) {
        for (const QString &parent : parents.value(placed.takeLast())) {
            if (--unplaced[parent] == 0) {
                unplaced.remove(parent);
                placed.append(parent);
            }
        }
    }
    if (unplaced.isEmpty())
        return;
    QStringList names = unplaced.keys();
    std::ranges::sort(names, {}, [&switches](const QString &name) { return switches[name].statement->line; });
    report.add(Effect::Stops, "switch-cycle", Tr::tr("These switches lead back to themselves: %1.").arg(listed(names)),
               *switches[names.last()].statement);
}

} // namespace

void checkTopology(Report &report, const Reading &topology, const Config *config)
{
    Switches switches;
    QSet<QString> connected;
    bool complete = topology.complete;
    for (const Statement &statement : topology.statements) {
        const Pair &name = statement.pairs.first();
        const Pair *nodes = statement.find(QLatin1String("Nodes"));
        const Pair *children = statement.find(QLatin1String("Switches"));
        if (statement.opaque || std::ranges::any_of(statement.pairs, &Pair::opaque)) {
            complete = false;
            continue;
        }
        if (nodes) {
            const QStringList names = hostsOf(report, statement, *nodes).value_or(QStringList());
            connected += toSet(names);
            if (config)
                requireNodes(report, *config, names, name.value, statement, *nodes, Effect::Logs);
        }
        if (!statement.is(QLatin1String("SwitchName")))
            continue;
        if (switches.contains(name.value)) {
            report.add(Effect::Stops, "duplicate-switch", Tr::tr("Switch %1 is defined twice.").arg(name.value),
                       statement, name.valueSpan);
        } else if (bool(nodes) == bool(children) || (children && children->value.isEmpty())) {
            report.add(Effect::Stops, "switch-children",
                       Tr::tr("Switch %1 needs either Nodes or Switches, and not both.").arg(name.value), statement);
        }
        const auto childNames = children ? hostsOf(report, statement, *children) : std::nullopt;
        switches.insert(name.value, {&statement, childNames.value_or(QStringList())});
    }
    if (!complete)
        return;
    checkTree(report, switches);
    if (const QSet<QString> apart = config ? config->nodeNames() - connected : QSet<QString>(); !apart.isEmpty()) {
        report.addForFile(
            Effect::Logs, "node-without-switch",
            Tr::tr("No switch leads to %1, so no job can span them.").arg(foldHostList(apart.values()).left(200)),
            "topology.conf");
    }
}

} // namespace tenure::slurm
