#include "Checks.h"

#include "base/Tr.h"

namespace tenure::slurm {
namespace {

constexpr QLatin1String topologyFile("topology.conf");

bool readsTopology(const Config &config)
{
    const QString plugin = config.globals.value("TopologyPlugin");
    return plugin == "topology/tree" || plugin == "topology/block" || plugin == "topology/ring";
}

/// What a fault in a companion does to slurmctld.
Effect worstEffect(const QString &file, const Config *config, Release release)
{
    if (file == "gres.conf")
        return release.isAtLeast({23, 11}) ? Effect::Silent : Effect::Logs;
    if (!config || file == "cgroup.conf" || file == "acct_gather.conf")
        return Effect::Stops;
    if (file == topologyFile)
        return readsTopology(*config) ? Effect::Stops : Effect::Silent;
    if (file == "burst_buffer.conf")
        return config->globals.contains("BurstBufferType") ? Effect::Stops : Effect::Silent;
    // Only other daemons read the rest.
    return Effect::Silent;
}

void checkResourceLines(Report &report, const Reading &gres, const Config &config)
{
    for (const Statement &statement : gres.statements) {
        const Pair &first = statement.pairs.first();
        if (!statement.is(QLatin1String("NodeName")) || first.opaque)
            continue;
        const auto names = hostsOf(report, statement, first, Effect::Silent);
        requireNodes(report, config, names.value_or(QStringList()), statement.file, statement, first, Effect::Silent);
    }
}

} // namespace

void checkCompanion(Report &report, const QString &file, const Config *config)
{
    const Effect worst = worstEffect(file, config, report.release());
    const bool stoppedBefore = report.stops();
    Reading reading = readStatements(report, file, file, worst);
    reading.complete = reading.complete && stoppedBefore == report.stops();
    if (file == topologyFile && worst == Effect::Stops)
        checkTopology(report, reading, config);
    else if (file == "gres.conf" && config)
        checkResourceLines(report, reading, *config);
}

void checkCompanions(Report &report, const Config &config)
{
    const Files &files = report.files();
    for (auto file = files.keyBegin(); file != files.keyEnd(); ++file) {
        if (grammarOf(*file) != mainFile)
            checkCompanion(report, *file, &config);
    }
    const bool describedOtherwise = files.contains("topology.yaml") && !report.release().isBefore({25, 5});
    // That plugin has rules of its own for the file.
    const bool needsFile = readsTopology(config) || config.globals.value("TopologyPlugin") == "topology/hypercube";
    if (needsFile && !files.contains(topologyFile) && !describedOtherwise) {
        const Statement &statement = *config.statementOf("TopologyPlugin");
        report.add(Effect::Stops, "missing-file", Tr::tr("This TopologyPlugin needs a topology.conf. Add one."),
                   statement, statement.pairs.first().valueSpan);
    } else if (!needsFile && files.contains(topologyFile) && config.reading.complete) {
        report.addForFile(Effect::Silent, "unused-file",
                          Tr::tr("Slurm ignores topology.conf until slurm.conf has TopologyPlugin=topology/tree."),
                          topologyFile);
    }
}

} // namespace tenure::slurm
