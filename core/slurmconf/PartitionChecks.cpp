#include "Checks.h"

#include "Template.h"
#include "Values.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

/// The defined node that differs from `name` only in its leading zeros or case.
QString samePaddedNode(const Config &config, const QString &name)
{
    static const QRegularExpression numbered(R"(^(.*?)0*([0-9]+)$)");
    const auto match = numbered.match(name.toLower());
    for (int width = 1; match.hasMatch() && width <= 10; ++width) {
        const QString candidate = match.captured(1) + match.captured(2).rightJustified(width, u'0');
        if (config.nodeIndex.contains(candidate))
            return candidate;
    }
    return {};
}

class PartitionCheck
{
public:
    PartitionCheck(Report &report, Config &config) : m_report(report), m_config(config)
    {
        for (const NodeLine &line : std::as_const(config.nodeLines)) {
            m_allNodes += line.names;
            for (const QString &feature :
                 line.settings.value(QStringLiteral("Feature")).split(u',', Qt::SkipEmptyParts))
                m_featured[feature] += line.names;
        }
    }

    void addNodeSet(const Statement &statement)
    {
        const Pair &name = statement.pairs.first();
        QStringList &members = m_config.nodeSets[name.value];
        m_setStatements.insert(name.value, &statement);
        if (const Pair *nodes = statement.find(QLatin1String("Nodes")); nodes && !nodes->opaque)
            members += nodes->value == "ALL" && !m_report.release().isBefore({23, 2})
                           ? m_allNodes
                           : hostsOf(m_report, statement, *nodes, Effect::Logs).value_or(QStringList());
        if (const Pair *feature = statement.find(QLatin1String("Feature")); feature && !feature->opaque) {
            members += m_featured.value(feature->value);
            if (!m_featured.contains(feature->value) && m_config.reading.complete) {
                m_report.add(
                    Effect::Silent, "empty-node-set",
                    Tr::tr("No node has the feature %1, so it adds none to %2.").arg(feature->value, name.value),
                    statement, feature->valueSpan,
                    changeTo(likeliest(feature->value, m_featured.keys()), feature->valueSpan));
            }
        }
        if (m_config.nodeIndex.contains(name.value)) {
            m_report.add(Effect::Stops, "reserved-name", Tr::tr("%1 is already the name of a node.").arg(name.value),
                         statement, name.valueSpan);
        }
    }

    void addPartition(const Statement &statement)
    {
        const Pair &name = statement.pairs.first();
        const Settings settings = withPairs(m_defaults, statement);
        const bool namesNodes = statement.find(QLatin1String("Nodes"));
        if (setsDefaults(statement)) {
            m_defaults = settings;
            m_defaultNodes = namesNodes ? &statement : m_defaultNodes;
            return;
        }
        if (m_names.contains(name.value) && !name.opaque) {
            m_report.add(Effect::Stops, "duplicate-partition", Tr::tr("Partition %1 is defined twice.").arg(name.value),
                         statement, name.valueSpan);
            return;
        }
        m_names.insert(name.value);
        Partition partition{.name = name.value, .settings = settings, .file = statement.file, .line = statement.line};
        if (const Statement *source = namesNodes ? &statement : m_defaultNodes)
            partition.nodes = nodesOf(name.value, *source);
        checkSettings(statement, settings);
        if (parseBoolean(settings.value("Default")) == true)
            makeDefault(partition, statement);
        m_mayHaveDefault = m_mayHaveDefault || statement.opaque || settings.value("Default").contains(placeholderMask);
        m_config.partitions.append(partition);
    }

    void finish()
    {
        for (const auto &[name, statement] : m_setStatements.asKeyValueRange()) {
            if (const Pair *nodes = statement->find(QLatin1String("Nodes"))) {
                requireNodes(m_report, m_config, m_config.nodeSets.value(name), Tr::tr("Node set %1").arg(name),
                             *statement, *nodes, m_usedSets.contains(name) ? Effect::Stops : Effect::Silent);
            }
        }
        if (!m_config.reading.complete)
            return;
        const QString &entry = m_report.environment().entry;
        if (m_config.partitions.isEmpty()) {
            const bool starts = m_report.release().isAtLeast({23, 2});
            m_report.addForFile(starts ? Effect::Logs : Effect::Stops, "no-partition",
                                starts ? Tr::tr("No partition is defined, so no job can run.")
                                       : Tr::tr("No partition is defined, and slurmctld needs at least one."),
                                entry);
        } else if (m_default < 0 && !m_mayHaveDefault) {
            m_report.addForFile(Effect::Logs, "no-default-partition",
                                Tr::tr("No partition has Default=YES, so every job must name one."), entry);
        }
    }

private:
    QStringList nodesOf(const QString &partition, const Statement &statement)
    {
        const Pair &pair = *statement.find(QLatin1String("Nodes"));
        if (pair.value.compare("ALL", Qt::CaseInsensitive) == 0)
            return m_allNodes;
        QStringList nodes;
        QStringList plain;
        const auto items = pair.opaque ? std::nullopt : hostsOf(m_report, statement, pair);
        for (const QString &item : items.value_or(QStringList())) {
            if (const auto set = m_config.nodeSets.constFind(item); set != m_config.nodeSets.cend()) {
                m_usedSets.insert(item);
                nodes = nodes.isEmpty() ? *set : nodes + *set;
            } else {
                plain.append(item);
            }
        }
        requireNodes(m_report, m_config, plain, Tr::tr("Partition %1").arg(partition), statement, pair, Effect::Stops);
        return plain.isEmpty() ? nodes : nodes + plain;
    }

    void checkSettings(const Statement &statement, const Settings &settings)
    {
        const auto warn = [&](Effect effect, const QString &message, const char *key) {
            const Pair *pair = statement.find(QLatin1String(key));
            m_report.add(effect, "conflict", message, statement, pair ? pair->span() : Span());
        };
        for (const auto &[wins, ignored] : {std::pair("AllowAccounts", "DenyAccounts"),
                                            {"AllowQos", "DenyQos"},
                                            {"DefMemPerNode", "DefMemPerCPU"},
                                            {"MaxMemPerNode", "MaxMemPerCPU"}}) {
            if (settings.contains(wins) && settings.contains(ignored))
                warn(Effect::Logs, Tr::tr("%1 and %2 exclude each other. Slurm ignores %2.").arg(wins, ignored),
                     ignored);
        }
        const auto longest = parseTime(settings.value("MaxTime"));
        if (longest && parseTime(settings.value("DefaultTime")) > longest) {
            warn(Effect::Silent, Tr::tr("DefaultTime is longer than MaxTime, so Slurm does not use it."),
                 "DefaultTime");
        }
    }

    void makeDefault(Partition &partition, const Statement &statement)
    {
        if (m_default >= 0) {
            Partition &earlier = m_config.partitions[m_default];
            earlier.isDefault = false;
            const Pair *pair = statement.find(QLatin1String("Default"));
            m_report.add(Effect::Silent, "two-defaults",
                         Tr::tr("%1 also has Default=YES. Only the last, %2, is the default partition.")
                             .arg(earlier.name, partition.name),
                         statement, pair ? pair->span() : Span());
        }
        partition.isDefault = true;
        m_default = m_config.partitions.size();
    }

    Report &m_report;
    Config &m_config;
    QStringList m_allNodes;
    QHash<QString, QStringList> m_featured;
    QMap<QString, const Statement *> m_setStatements;
    QSet<QString> m_usedSets;
    QSet<QString> m_names;
    Settings m_defaults;
    const Statement *m_defaultNodes = nullptr;
    qsizetype m_default = -1;
    bool m_mayHaveDefault = false;
};

} // namespace

void requireNodes(Report &report, const Config &config, const QStringList &names, const QString &owner,
                  const Statement &statement, const Pair &pair, Effect effect)
{
    QStringList unknown = names;
    unknown.removeIf([&config](const QString &name) { return config.nodeIndex.contains(name); });
    if (unknown.isEmpty() || !config.reading.complete || report.isFull(effect))
        return;

    QStringList repaired;
    for (const QString &name : names)
        repaired.append(config.nodeIndex.contains(name) ? name : samePaddedNode(config, name));
    const QString folded = foldHostList(unknown);
    const Span span = report.spanOf(folded, statement, pair);
    QString meant;
    if (span.length == folded.size() && unknown.size() == 1)
        meant = likeliest(folded, config.nodeSets.keys());
    Replacement fix = changeTo(meant, span);
    const auto written = expandHostList(pair.value, HostSuffix::Allowed);
    if (!repaired.contains(QString()) && written && *written == names) {
        meant = foldHostList(repaired);
        fix = changeTo(meant, pair.valueSpan);
    }
    const QString message = meant.isEmpty()
                                ? Tr::tr("%1 names %2, which no NodeName line defines.").arg(owner, folded.left(200))
                                : Tr::tr("%1 names %2, which no NodeName line defines: did you mean %3?")
                                      .arg(owner, folded.left(200), meant.left(200));
    report.add(effect, "unknown-node", message, statement, span, fix);
}

void collectPartitions(Report &report, Config &config)
{
    PartitionCheck check(report, config);
    const QList<Statement> &statements = config.reading.statements;
    for (const Statement &statement : statements) {
        if (statement.is(QLatin1String("NodeSet")))
            check.addNodeSet(statement);
    }
    for (const Statement &statement : statements) {
        const Pair &first = statement.pairs.first();
        if (statement.is(QLatin1String("PartitionName"))) {
            check.addPartition(statement);
        } else if (statement.is(QLatin1String("DownNodes")) && !first.opaque && first.value != "ALL") {
            const auto names = hostsOf(report, statement, first, Effect::Logs);
            requireNodes(report, config, names.value_or(QStringList()), first.key->name, statement, first,
                         Effect::Logs);
        }
    }
    check.finish();
}

} // namespace tenure::slurm
